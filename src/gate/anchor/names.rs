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
    activecampaign, activedirectory, activemq, activepieces, activerecord, adblock, admob, \
    adonisjs, adsense, adwords, agpl, airbnb, airdrop, airflow, airplay, airpods, airtable, \
    aliexpress, alipay, almalinux, alpinejs, angularjs, antdesign, anydesk, apache2, appcenter, \
    appdynamics, appengine, appimage, appkit, applepay, applescript, appsheet, appsignal, \
    appstore, appsync, appveyor, appwrite, archlinux, argocd, arkit, arkts, arxiv, asciidoc, \
    aspnet, assemblyscript, asyncapi, autocad, autogen, autohotkey, autopilot, backblaze, \
    bamboohr, bigcommerce, bigquery, bigtable, bitbucket, bitlocker, bittorrent, blackberry, \
    browserstack, buildkit, buildkite, bullmq, bytedance, cakephp, camelcase, capcut, carplay, \
    cashapp, chatgpt, chatops, chromadb, chromeos, circleci, ckeditor, claudecode, clickhouse, \
    clickup, clojurescript, cloudflare, cloudformation, cloudfront, cloudkit, cloudrun, cloudsql, \
    cloudtrail, cloudwatch, cmake, cocoapods, codebuild, codeclimate, codecov, codedeploy, \
    codeigniter, codemirror, codepen, codepipeline, codeql, coderabbit, codesandbox, \
    coffeescript, coingecko, comfyui, commonjs, commonmark, convertkit, coredata, coredns, \
    coreml, cpanel, crewai, crowdstrike, cyclonedx, daisyui, datadog, datagrip, ddos, deepl, \
    deepmind, deepseek, defi, devex, devops, devsecops, devtools, digitalocean, dingtalk, \
    directx, dockerhub, docusign, doordash, dotnet, dropbox, duckduckgo, dynamodb, easyocr, ebay, \
    ebook, ebpf, echarts, ecmascript, ecommerce, ecpay, edtech, elasticache, elasticsearch, \
    elementui, elevenlabs, email, epub, esbuild, esim, eslint, esports, eventbridge, expressjs, \
    facebook, faceid, facetime, fastapi, fastlane, fastmcp, fedex, fedramp, ffmpeg, filemaker, \
    finops, fintech, firebase, firefox, fontawesome, freebsd, freertos, freshbooks, fullcalendar, \
    fullstory, gamemaker, geojson, gitbook, gitea, gitflow, github, gitkraken, gitlab, gitops, \
    gitpod, gmbh, godaddy, goland, golang, googlepay, gopro, goreleaser, graalvm, graphiql, \
    graphql, growthbook, grpc, haproxy, harmonyos, hashicorp, healthkit, hellosign, highcharts, \
    homebrew, homekit, hotjar, hubspot, huggingface, hyperv, ical, icalendar, icloud, ideal, \
    iframe, imac, imagemagick, imessage, indesign, indexeddb, influxdb, innodb, instagram, \
    intellij, ionic, ipad, ipados, iphone, ipod, ipsec, ipv, ipython, itch.io, iterm, itunes, \
    iwatch, javadoc, javafx, javascript, jetbrains, jetpack, jfrog, jmeter, jquery, jsdoc, \
    jsfiddle, junit, jupyterhub, jupyterlab, kakaopay, kakaotalk, katex, keepass, keycloak, \
    labview, langchain, langfuse, langgraph, langsmith, lastpass, latex, launchdarkly, leetcode, \
    lemonsqueezy, letsencrypt, libreoffice, lightgbm, linepay, linkedin, litellm, livekit, \
    liveview, llama.cpp, llamaindex, localstack, logrocket, lora, macbook, macos, mailchimp, \
    mailgun, mapbox, mapkit, maplibre, mapreduce, markdown, mastercard, materialui, mathjax, \
    mathml, matlab, mediapipe, mediawiki, meilisearch, mercadopago, metamask, micropython, \
    microsoft, mikroorm, mingw, minio, mkdocs, mlflow, mlops, mobx, momo, mongodb, msbuild, mtls, \
    mulesoft, mybatis, myisam, mypy, mysql, nativescript, nativewind, neovim, nestjs, netbeans, \
    netbsd, netflix, netlify, netsuite, networkx, newrelic, nextauth, nextcloud, nextjs, nextui, \
    ngrx, nocode, nodejs, nosql, nuget, numpy, nunit, oauth, objectivec, ocaml, okhttp, onedrive, \
    onenote, onesignal, onlyfans, openai, openapi, openbsd, opencart, opencl, opencv, opengl, \
    opengraph, openid, openjdk, openlayers, openldap, openmp, openrouter, opensearch, openshift, \
    openssh, openssl, openstack, openstreetmap, opensuse, opentelemetry, opentofu, openvpn, \
    openweather, openweathermap, openwrt, openzeppelin, opsgenie, pagerduty, pagespeed, \
    pagseguro, pascalcase, patternfly, paypal, paypay, pgadmin, pgbouncer, pgvector, phd, \
    photoshop, phpmyadmin, phpstan, phpstorm, phpunit, planetscale, plantuml, platformio, \
    playstation, playstore, pocketbase, postcss, postgis, postgresql, postgrest, posthog, \
    powerapps, powerbi, powerpoint, powershell, prestashop, primeng, primereact, primevue, \
    producthunt, promptpay, promql, protonmail, purescript, pwa, pycharm, pygame, pymongo, pypi, \
    pypy, pyqt, pyside, pyspark, pytest, pytorch, qrcode, quickbooks, quicksight, rabbitmq, \
    raspberrypi, reactjs, reactnative, readme, realitykit, recaptcha, redhat, rescript, restful, \
    restructuredtext, revenuecat, rollbar, rspec, rstudio, rubocop, rubygems, rxjava, rxjs, \
    rxswift, sagemaker, salesforce, scenekit, scipy, selinux, semver, sendgrid, sentry, \
    servicenow, sharepoint, signalr, signoz, sketchup, snapchat, socketio, solidjs, solidstart, \
    solidworks, sonarcloud, sonarqube, soundcloud, sourceforge, spacex, spacy, springboot, \
    spritekit, sqlalchemy, sqlite, sqlmodel, sqlserver, squarespace, stackblitz, stackoverflow, \
    statsd, storekit, storybook, stylelint, supabase, surveymonkey, sveltekit, swiftdata, \
    swiftlint, swiftui, sympy, systemverilog, tailwindcss, tanstack, teamcity, teamviewer, \
    tensorboard, tensorflow, tensorrt, testflight, testng, testrail, thinkpad, thinkphp, tiktok, \
    timescaledb, tinymce, tiptap, todomvc, touchid, tradingview, travisci, tripadvisor, trpc, \
    turborepo, tvos, typedoc, typeform, typeorm, typescript, uikit, ultrapilot, uniapp, unocss, \
    uptimerobot, usability, vbscript, videojs, virtualbox, visionos, vitepress, vllm, vmware, \
    vnpay, voiceover, voip, vscode, vuejs, vuepress, watchos, wearos, webapi, webapp, \
    webassembly, webauthn, webdav, webdriver, webdriverio, webflow, webflux, webforms, webgl, \
    webgpu, webhook, webkit, webm, webp, webpack, webrtc, websocket, webstorm, webview, webxr, \
    wechat, wecom, wework, whatsapp, wifi, winforms, winui, wireguard, woocommerce, wordpress, \
    workos, x86_64, xcode, xctest, xgboost, xpath, xstate, xunit, youtrack, youtube, youtuber, \
    yubikey, zalopay, zendesk, zeromq, zookeeper";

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
