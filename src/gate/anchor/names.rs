//! Names from the world of software, which are the same in every language. All in lower case.

use crate::gate::lang::is_listed;

/// Whether the list has the name, in any case.
pub fn is_among(list: &str, name: &str) -> bool {
    name.len() <= 24 && is_listed(list, &name.to_ascii_lowercase())
}

pub const EXTENSIONS: &str = "\
    adoc, asm, astro, avro, bash, bat, bazel, bicep, blade, bzl, c, cabal, cc, cfg, cjs, clj, \
    cljs, cmake, cmd, coffee, conf, config, cpp, cr, cs, cshtml, csproj, css, csv, cts, cu, cxx, \
    dart, db, diff, dockerfile, docx, edn, ejs, el, elm, env, erb, erl, ex, exs, f90, feature, \
    fish, fs, fsx, gd, gemspec, gif, glsl, go, gql, gradle, graphql, groovy, h, haml, hbs, hcl, \
    heex, hh, hlsl, hpp, hs, htm, html, ico, ini, ino, ipynb, j2, java, jinja, jl, jpeg, jpg, js, \
    json, json5, jsonc, jsonl, jsp, jsx, kt, kts, less, liquid, lisp, lock, log, lua, m, md, mdx, \
    mjs, mk, ml, mli, mm, mod, mts, nim, nix, njk, parquet, patch, pbxproj, pdf, pem, php, pl, \
    plist, pm, png, po, prisma, properties, proto, ps1, psm1, pug, py, pyi, pyx, qml, r, rake, \
    razor, rb, rkt, rmd, rs, rst, sass, sbt, scala, scm, scss, service, sh, sln, sol, sql, \
    sqlite, storyboard, styl, sum, sv, svelte, svg, swift, tex, tf, tfvars, tmpl, toml, tpl, ts, \
    tscn, tsv, tsx, twig, txt, vb, vhd, vim, vue, wasm, webp, wgsl, wxml, wxss, xaml, xib, xlsx, \
    xml, xsd, yaml, yml, zig, zsh";

/// Files without an extension.
pub const FILES: &str = "\
    brewfile, caddyfile, codeowners, containerfile, dockerfile, earthfile, fastfile, gemfile, \
    gruntfile, gulpfile, jenkinsfile, justfile, makefile, pipfile, podfile, procfile, rakefile, \
    taskfile, tiltfile, vagrantfile";

pub const FOLDERS: &str = "\
    android, api, app, apps, assets, backend, benches, bin, build, charts, cli, client, cmd, \
    common, components, config, configs, controllers, core, crates, db, deploy, dist, doc, docs, \
    domain, e2e, etc, examples, features, fixtures, frontend, handlers, helpers, hooks, include, \
    infra, internal, ios, jobs, k8s, layouts, lib, libs, locales, middleware, migrations, models, \
    modules, packages, pages, pkg, plugins, public, resources, routes, schemas, scripts, server, \
    service, services, shared, source, sources, spec, specs, src, static, store, stores, styles, \
    templates, terraform, test, tests, tmp, tools, types, ui, usr, util, utils, var, vendor, \
    views, web, workers";

/// Words that people join with a slash to mean "and": `client/server`, `docs/tests`.
pub const ALTERNATIVES: &str = "\
    android, api, app, backend, build, cd, ci, cli, client, comments, database, db, deploy, \
    desktop, dev, docs, examples, frontend, infra, ios, lint, mobile, prod, readme, release, sdk, \
    server, site, staging, test, tests, types, ui, ux, web, website";

/// What has `.js` in its name and is no file.
pub const JS_LIBRARIES: &str = "\
    adonis, alpine, angular, anime, aurelia, auth0, babylon, backbone, chart, cytoscape, d3, day, \
    discord, electron, ember, ethers, express, ext, fabric, fastify, feathers, fuse, gatsby, \
    hapi, highlight, hls, immutable, inertia, knex, knockout, koa, konva, leaflet, lit, marko, \
    matter, mermaid, meteor, mithril, moment, nest, next, nextauth, node, nuxt, p5, paper, \
    passport, pdf, phaser, pixi, plotly, popper, preact, prism, qwik, react, redux, redwood, \
    remix, reveal, rollup, rx, sails, socket, solid, stencil, stimulus, stripe, svelte, swiper, \
    tensorflow, tesseract, three, tone, transformers, vanilla, video, vite, vue, web3";

/// What is written like a symbol or a file, and is a product, a standard or a common word.
pub const PRODUCTS: &str = "\
    accuweather, activecampaign, activedirectory, activemq, activepieces, activerecord, \
    activestorage, adblock, admob, adonisjs, adsense, adwords, agentkit, agpl, airbnb, airdrop, \
    airflow, airplay, airpods, airtable, airtag, aliexpress, alipay, almalinux, alphafold, \
    alpinejs, angularjs, antdesign, anydesk, anythingllm, apache2, appcenter, appdynamics, \
    appengine, appflowy, appgallery, appimage, appkit, applecare, applemusic, applepay, \
    applescript, appletv, applewatch, applovin, appsflyer, appsheet, appsignal, appstore, \
    appsync, appveyor, appwrite, arangodb, arcgis, archlinux, arcore, argocd, arkit, arkts, \
    arxiv, asciidoc, aspnet, assemblyscript, asyncapi, authkit, autocad, autogen, autogpt, \
    autohotkey, automl, autopilot, avfoundation, backblaze, bamboohr, beautifulsoup, betterauth, \
    betterstack, bigcartel, bigcommerce, bigquery, bigtable, bitbucket, bitlocker, bittorrent, \
    blackberry, blinkid, bluesky, bookstack, browserstack, buildkit, buildkite, bullmq, \
    buymeacoffee, bytedance, cakephp, caldav, callkit, camelcase, capcut, carddav, carplay, \
    cashapp, chartjs, chatgpt, chatops, chromadb, chromeos, circleci, ckeditor, clamav, \
    claudecode, clevertap, clickhouse, clickup, clojurescript, cloudflare, cloudformation, \
    cloudfront, cloudkit, cloudrun, cloudsql, cloudtrail, cloudwatch, cmake, cocoapods, \
    codebuild, codeclimate, codecov, codedeploy, codeigniter, codemirror, codepen, codepipeline, \
    codeql, coderabbit, codesandbox, coffeescript, coingecko, coinmarketcap, comfyui, commonjs, \
    commonmark, convertkit, coredata, coredns, coreml, cpanel, createjs, crewai, crowdstrike, \
    customerio, cyberark, cyclonedx, daisyui, datadog, datagrip, datatables, dbeaver, ddos, \
    deepl, deepmind, deepseek, defi, devex, deviantart, devops, devsecops, devtools, \
    digitalocean, dingtalk, directx, dockerhub, docusign, doordash, dotnet, doubleclick, drawio, \
    dropbox, duckduckgo, dynamodb, easyocr, easypost, ebay, ebook, ebpf, echarts, ecmascript, \
    ecommerce, ecpay, edgedb, edtech, elasticache, elasticsearch, elementui, elevenlabs, email, \
    emailjs, envoyproxy, epub, esbuild, esim, eslint, esports, eventbridge, expressjs, \
    expressvpn, facebook, faceid, facetime, fastapi, fastlane, fastmcp, fasttext, fedex, fedramp, \
    ffmpeg, filemaker, finops, fintech, firebase, firefox, flatbuffers, flutterflow, fontawesome, \
    framermotion, freebsd, freecad, freertos, freeswitch, freshbooks, fullcalendar, fullstory, \
    gamecenter, gamemaker, gcash, geforce, geojson, gitbook, gitea, gitflow, gitguardian, github, \
    gitkraken, gitlab, gitops, gitpod, gmbh, gocardless, godaddy, gofundme, goland, golang, \
    googlemaps, googlepay, gopro, goreleaser, gotowebinar, graalvm, grabpay, grapesjs, graphiql, \
    graphql, growthbook, grpc, hackernews, hackerone, hackerrank, haproxy, harmonyos, hashicorp, \
    headlessui, healthkit, hellosign, helpscout, heroui, highcharts, hikaricp, homeassistant, \
    homebrew, homekit, homepod, hotjar, hubspot, huggingface, hyperv, ical, icalendar, icloud, \
    ideal, iframe, imac, imageio, imagekit, imagemagick, imagenet, imessage, imovie, indesign, \
    indexeddb, influxdb, innodb, instagram, intellij, invision, ionic, iot, ipad, ipados, iphone, \
    ipod, ipsec, ipv, ipython, itch.io, iterm, itunes, iwatch, javadoc, javafx, javascript, \
    jetbrains, jetpack, jfrog, jmeter, jquery, jsdoc, jsfiddle, junit, jupyterhub, jupyterlab, \
    kakaomap, kakaopay, kakaotalk, katex, keepass, keycloak, keystonejs, kicad, kucoin, labview, \
    lambdatest, langchain, langfuse, langgraph, langsmith, lastpass, latex, launchdarkly, \
    leafletjs, leetcode, lemonsqueezy, letsencrypt, libreoffice, lightgbm, linepay, linkedin, \
    litellm, livechat, livekit, liveview, livewire, llama.cpp, llamaindex, localstack, logrocket, \
    lora, lottiefiles, macbook, macos, mailchimp, mailerlite, mailgun, mailhog, mapbox, mapkit, \
    maplibre, mapreduce, markdown, mastercard, materialui, mathjax, mathml, matlab, maxmind, \
    mediapipe, mediatek, mediawiki, meilisearch, mercadopago, messagebird, messagepack, metamask, \
    micropython, microsoft, mikroorm, mingw, minio, mkdocs, mlflow, mlops, mobx, momo, moneygram, \
    mongodb, monogame, msbuild, msgpack, mtls, mulesoft, mybatis, myfitnesspal, myisam, mypy, \
    mysql, nativescript, nativewind, naverpay, neovim, nestjs, netbeans, netbsd, netflix, \
    netlify, netlogo, netsuite, networkx, newebpay, newrelic, nextauth, nextcloud, nextjs, \
    nextui, ngrx, nocode, nodejs, nordvpn, nosql, notebooklm, nuget, numpy, nunit, nuxtjs, oauth, \
    objectivec, ocaml, okhttp, onedrive, onenote, onesignal, onetrust, onlyfans, onlyoffice, \
    openai, openapi, openbsd, opencart, opencl, opencode, opencv, opengl, opengraph, openid, \
    openjdk, openlayers, openldap, openmp, openrewrite, openrouter, openscad, opensea, \
    opensearch, openshift, openssh, openssl, openstack, openstreetmap, opensuse, opentable, \
    opentelemetry, opentofu, opentracing, openvino, openvpn, openweather, openweathermap, \
    openwrt, openxr, openzeppelin, opsgenie, orbstack, owncloud, pagerduty, pagespeed, pagseguro, \
    parsehub, pascalcase, passkit, patternfly, payloadcms, paypal, paypay, payu, pgadmin, \
    pgbouncer, pgvector, phd, phonepe, photoshop, phpmyadmin, phpstan, phpstorm, phpunit, pixijs, \
    planetscale, planningcenter, plantuml, platformio, playfab, playstation, playstore, \
    pocketbase, postcss, postgis, postgresql, postgrest, posthog, powerapps, powerautomate, \
    powerbi, powerpoint, powerquery, powershell, prestashop, primeng, primereact, primevue, \
    producthunt, promptpay, promql, protonmail, pubnub, pubsub, purescript, pwa, pycharm, pygame, \
    pyinstaller, pymongo, pymupdf, pypi, pypy, pyqt, pyside, pyspark, pytest, pytorch, qrcode, \
    questdb, quickbooks, quicksight, quicktime, rabbitmq, raspberrypi, reactflow, reactjs, \
    reactnative, reactquery, readme, readthedocs, realitykit, recaptcha, redhat, rescript, \
    resharper, restful, restructuredtext, revenuecat, ringcentral, roadrunner, rocketchat, \
    rocketmq, rollbar, rspec, rstudio, rubocop, rubygems, rudderstack, runpod, rxjava, rxjs, \
    rxswift, sagemaker, salesforce, samsungpay, scenekit, scipy, selinux, semver, sendgrid, \
    sendinblue, sentry, serpapi, servicebus, servicenow, sharepoint, shipstation, signalr, \
    signoz, simplelogin, sketchup, smartthings, snapchat, socketio, solidjs, solidstart, \
    solidworks, sonarcloud, sonarqube, soundcloud, sourceforge, spacex, spacy, sparkpost, \
    springboot, spritekit, sqlalchemy, sqlcipher, sqlite, sqlmodel, sqlserver, squarespace, \
    stablediffusion, stackblitz, stackoverflow, statsd, statuspage, storekit, storybook, \
    stylelint, sumup, supabase, supertokens, surveymonkey, sveltekit, swiftdata, swiftlint, \
    swiftpm, swiftui, sympy, systemverilog, tailwindcss, tanstack, tappay, taskrabbit, teamcity, \
    teamspeak, teamviewer, tensorboard, tensorflow, tensorrt, testcafe, testflight, testng, \
    testrail, textmate, thinkpad, thinkphp, threejs, ticktick, tiktok, timescaledb, tinacms, \
    tinymce, tinyurl, tiptap, todomvc, tosspay, touchid, tradingview, travisci, tripadvisor, \
    trpc, turborepo, turbotax, tvos, typedoc, typeform, typeorm, typescript, uikit, ultrapilot, \
    uniapp, unionpay, unocss, uploadthing, uptimerobot, usability, vbscript, victoriametrics, \
    videojs, virtualbox, visionos, vitepress, vllm, vmware, vnpay, voiceover, voip, vscode, \
    vuejs, vuepress, walletconnect, watchos, wearos, weatherkit, webapi, webapp, webassembly, \
    webauthn, webdav, webdriver, webdriverio, webflow, webflux, webforms, webgl, webgpu, webhook, \
    webkit, webm, webmd, webp, webpack, webpush, webrtc, websocket, webstorm, webtorrent, \
    webview, webvtt, webxr, wechat, wechatpay, wecom, wetransfer, wework, whatsapp, widgetkit, \
    wifi, winforms, winui, wireguard, wiremock, woocommerce, wordpress, workos, wxwidgets, \
    x86_64, xcode, xctest, xgboost, xpath, xstate, xunit, youtrack, youtube, youtuber, yubikey, \
    zalopay, zendesk, zeromq, zerotier, zookeeper, zoominfo, zustand";

/// What is written like a ticket's key, and is a standard or a model.
pub const STANDARDS: &str = "\
    aes, agpl, ansi, apache, arm, ascii, base, bcp, bip, bsd, cc, covid, cp, crc, dall, des, dss, \
    ecma, eip, en, erc, es, euc, fips, gb, gbk, gmt, gpl, gpt, hmac, hs, html, http, iec, ieee, \
    ipv, iso, java, jdk, jis, jsr, latin, lgpl, llama, md, mp, mpeg, mpl, nist, oauth, pci, pep, \
    php, pkcs, psr, python, raid, rfc, rs, rsa, rtx, sha, sha2, sha3, soc, sql, ssl, tier, tls, \
    top, ucs, usb, utc, utf, vue, wcag, web, win, windows";

/// What comes before a work item's id in a URL.
pub const TRACKER_PATHS: &str = "\
    browse, bug, bugs, commit, commits, discussions, edit, issue, issues, merge_requests, pull, \
    pull-requests, pullrequest, pulls, story, task, ticket, tickets, work_items";

/// The letters before the number in a compiler's or a linter's code.
pub const ERROR_SERIES: &str = "\
    c, ca, cs, e, f, lnk, msb, ng, nu, p, sc, ts, w";

pub const SYSTEM_ERRORS: &str = "\
    eacces, eaddrinuse, eaddrnotavail, eagain, ebadengine, ebadf, ebusy, ecanceled, econnaborted, \
    econnrefused, econnreset, edeadlk, eexist, efault, efbig, ehostunreach, eintegrity, eintr, \
    einval, eio, eisdir, elifecycle, eloop, emfile, emsgsize, enametoolong, enetdown, \
    enetunreach, enfile, enobufs, enodev, enoent, enoexec, enomem, enospc, enosys, enotconn, \
    enotdir, enotempty, enotfound, enotsup, enotty, enxio, eoverflow, eperm, epipe, eproto, \
    erange, eresolve, erofs, esockettimedout, esrch, etarget, etimedout, etxtbsy, ewouldblock, \
    exdev, sigabrt, sigbus, sigfpe, sigill, sigkill, sigpipe, sigsegv";

pub const ERROR_MESSAGES: &str = "\
    cannot find module, cannot read propert*, goroutine 1, index out of range, is not a function, \
    maximum call stack, nil pointer dereference, no module named, panic: runtime error, \
    panicked at, segmentation fault, traceback (most recent call last), undefined reference to";

pub const TEST_COMMANDS: &str = "\
    artisan test, bazel test, bun run test, bun test, cabal test, cargo nextest, cargo test, \
    composer test, ctest, cypress run, dart test, deno test, dotnet test, flutter test, \
    forge test, go test, gradle check, gradle test, gradlew check, gradlew test, jest, just test, \
    lein test, m unittest, make check, make test, manage.py test, mix test, mocha, mvn test, \
    mvn verify, mvnw test, ng test, node --test, npm run e2e, npm run test*, npm t, npm test, \
    nx test, phpunit, playwright test, pnpm run test*, pnpm test, pytest, rails test, rake spec, \
    rake test, rspec, sbt test, stack test, swift test, tox, turbo test, vitest, xcodebuild test, \
    yarn run test*, yarn test, zig build test, zig test";
