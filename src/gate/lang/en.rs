//! English.

use super::Class::*;
use super::Lists;

#[rustfmt::skip]
pub const LISTS: Lists = &[
    (Filler, "ok, okay, k, kk, alright, all right, right, now, so, well, then, and, also, next, \
        first, finally, just, hey, hi, hello, yo, yes, yeah, yep, sure, cool, great, good, nice, \
        perfect, fine, thanks, thank you, thx, hmm, um, uh, ugh, oh, ah, wait, actually, anyway, \
        maybe, again, claude, lol, btw, asap, right now, right away, for now, for me, this time, \
        instead, immediately, simply, quickly, carefully, somehow, fully, completely, properly, \
        thoroughly, automatically, gradually, slowly, safely, aggressively, seriously, really, \
        go and, try to, try and, time to, it's time to, its time to, feel free to, sounds good, \
        looks good, lgtm, approved, after that, afterwards, nah, whatever, screw it, dude, man, \
        buddy, bro, omc, quick, task, todo"),
    (Request, "please, pls, plz, kindly, can you, can u, could you, could u, would you, will you, \
        can we, could we, would you mind, i want you to, i need you to, i'd like you to, \
        id like you to, i would like you to, i want to, i wanna, i'd like to, i would like to, \
        i want, i need, i'd like, i would like, we need, we need to, we want, need to, \
        need you to, you should, you can, you need to, you may, let's, lets, let us, go ahead, \
        go ahead and, help me, i think we should, go"),
    (Joiner, "and, then, so, but, and then, &&"),
    (Launch, "use, run, start, launch, invoke, activate, enable, engage, trigger, try, try using, \
        execute, unleash, rerun, re-run, restart, resume, kick off, fire up, spin up, spawn, \
        start up, boot up, turn on, switch on, switch to, switch into, go into, enter, go with, \
        go full, bring in, put, throw, point, sic, hand it to, hand this to, hand it over to, \
        hand this over to, hand off to, hand it off to, hand this off to, give it to, \
        give this to, leave it to, delegate to, delegate it to, delegate this to, pass it to, \
        pass this to"),
    (Delegate, "have, let, get, ask, tell, make, i want, i need, i'd like"),
    (Means, "with, using, via, through, in, on, under, by using, by running, w/"),
    (Tool, "using, via, by using, by running"),
    (Place, "in, on, under, through"),
    (Stop, "stop, cancel, abort, kill, halt, quit, exit, end, terminate, disable, deactivate, \
        turn off, switch off, shut down, shut off, off, stop using, stop running, get out of, \
        enough, pause"),
    (Run, "run, session, loop, job, process, agents, workers"),
    (Tail, "it, up, this, that, them, everything, all, please, pls, already, for me, everywhere"),
    (Article, "the, a, an, this, that, current, the current, the running, another"),
    (ModeWord, "mode, loop, skill, workflow, agents"),
    (Link, "to, on, for, and, at, over, across, against, here, here to, loose on, and then, with"),
    (Subordinator, "that, which, who, whose, where, wherever, when, whenever, while, until, till, \
        if, because, since, after, before, once, unless, whatever, what, why, how, anything, \
        everything"),
    (Verb, "add, adapt, adjust, adopt, align, allow, amend, analyse, analyze, animate, annotate, \
        append, apply, assemble, attach, augment, automate, avoid, backfill, backport, beautify, \
        beef up, begin, bind, bisect, bolster, boost, bootstrap, break, bring, bump, calculate, \
        carry, catch, centre, center, clarify, clean, cleanup, clear, close, collapse, combine, \
        come up, compile, complete, compress, compute, configure, connect, consolidate, \
        construct, continue, convert, cook, correct, cover, craft, crank, deal, debounce, debug, \
        declutter, decompose, decouple, decrease, dedupe, deduplicate, define, delete, deliver, \
        deprecate, derive, detect, develop, diagnose, dig, disable, ditch, divide, do, \
        don't stop, dont stop, do not stop, don't give up, never stop, double, downgrade, drop, \
        dry, eliminate, embed, emit, enable, encode, encrypt, enforce, enhance, enrich, ensure, \
        escape, establish, evaluate, execute, expand, expose, extend, extract, factor, fetch, \
        figure, fill, find, finish, fix, flatten, flesh, follow, fortify, gather, generate, get, \
        give, go through, go over, go fix, go for it, go wild, go nuts, grind, handle, harden, \
        hide, hook up, hunt, implement, improve, include, increase, inject, inline, insert, \
        inspect, install, instrument, integrate, introduce, invert, iron out, isolate, iterate, \
        keep, kill, knock out, land, let, lint, lower, maintain, make, memoize, mend, migrate, \
        mock, modify, move, nail, nuke, overhaul, paginate, parse, perform, persist, pick, pin, \
        plug, polish, populate, port, prepare, prevent, proceed, produce, proofread, protect, \
        provide, prune, publish, pull, purge, push, raise, rearchitect, rearrange, rebase, \
        rebuild, recreate, redesign, redo, reduce, refactor, refine, reformat, refresh, \
        regenerate, reimplement, remake, remove, reorder, repair, replace, reproduce, resize, \
        resolve, respect, restore, restructure, restyle, resume, rethink, retry, revamp, revert, \
        revise, rewire, rework, rewrite, rip, roll, rotate, scaffold, scrape, scrub, secure, \
        seed, separate, ship, shorten, shrink, slim, smooth, solve, sort, speed, spin, spruce, \
        squash, stop, streamline, strengthen, strip, stub, swap, tackle, take, tear, throttle, \
        tidy, tighten, track down, transform, translate, triage, trim, troubleshoot, tune, turn, \
        tweak, unblock, unbreak, undo, unify, untangle, use, validate, verify, whip, wipe, wire, \
        work on, work through, work out, wrap, write, yolo, npm, npx, pnpm, yarn, cargo, pytest, \
        go test, bun, dotnet, mvn, gradle, jest, vitest, rspec"),
    (NounVerb, "address, archive, audit, batch, benchmark, block, build, bundle, cache, cancel, \
        cap, change, clone, code, comment, commit, copy, count, create, crawl, deploy, design, \
        display, document, download, draft, draw, edit, export, filter, flag, focus, force, \
        format, group, guard, help, hook, host, import, index, invite, join, launch, limit, link, \
        list, load, lock, log, loop, manage, map, mark, match, measure, merge, mirror, model, \
        monitor, open, order, outline, package, patch, plan, print, process, profile, prototype, \
        queue, redirect, release, rename, render, report, research, return, review, route, run, \
        save, scale, scan, schedule, search, send, setup, share, show, sign, sketch, start, \
        store, stream, style, support, sweep, switch, sync, tag, test, trace, track, train, \
        transfer, try, type, update, upload, version, watch, work, upgrade"),
    (PastVerb, "cut, put, read, reset, set, shut, split, spread, set up"),
    (Inquiry, "check, describe, explain, explore, investigate, look, take a look, have a look, \
        see, show me, summarize, summarise, tell, help me understand, find out, walk me"),
    (VerbEnding, "*ize, *ise, *ify"),
    (Determiner, "the, a, an, this, these, those, that, all, any, every, each, some, my, our, \
        your, its, their, it, them, me, us, everything, anything, something, whatever, both, up, \
        out, sure, more"),
    (Subject, "i, we, there, there's, theres, users, customers, people, nobody, nothing, i'm, im, \
        i've, we're, we've, it's, here's, currently"),
    (Work, "accessibility, analytics, api, app, auth*, backend, billing, bug, bugs, build, \
        button, cache, caching, cart, checkout, ci, code, codebase, coverage, crud, css, \
        dark mode, dashboard, database, dependencies, deps, e2e, email, endpoint, export, \
        feature, flaky, form, frontend, full, header, homepage, i18n, landing page, layout, lint, \
        logging, login, memory leak, migration, mobile, modal, navbar, new, notifications, oauth, \
        onboarding, page, pagination, payment, payments, perf, performance, rate limiting, \
        search, security, seo, sidebar, signup, site, test, tests, todo app, ui, unit tests, \
        upload, ux, validation, website, better, faster, account, admin, alerts, auth, checks, \
        client, comments, component, components, config, data, db, docs, documentation, errors, \
        files, flow, handling, images, infra, logic, metrics, module, modules, monitoring, \
        packages, pages, pipeline, queries, readme, routes, schema, screen, server, service, \
        styles, support, theme, tool, types, user, users, dark, integration, unit, old, unused, \
        dead, legacy, stale, missing"),
    (Auxiliary, "is, isn't, isnt, are, aren't, arent, was, wasn't, wasnt, were, weren't, has, \
        hasn't, hasnt, have, haven't, had, hadn't, does, doesn't, doesnt, did, didn't, didnt, \
        don't, dont, can, can't, cant, cannot, could, couldn't, couldnt, will, won't, wont, \
        would, wouldn't, should, shouldn't, shouldnt, must, might, may, seems, keeps, needs, \
        wants, ain't"),
    (Predicate, "says, said, thinks, thought, told, wrote, broke, broken, made, ran, took, went, \
        got, gave, left, found, sent, kept, ate, lost, forgot, built, came, began, brought, \
        bought, caught, chose, drew, drove, fell, felt, froze, held, hid, hung, knew, led, meant, \
        met, paid, saw, sat, spent, spoke, stood, threw, undid, redid, rewrote, overwrote, \
        rebuilt, blew, won, quit, hit, stuck, fail, fails, failed, crashes, crashed, hangs, \
        breaks, works, worked, returns, shows, throws, takes, gives, gets, goes, looks, looked, \
        feels, sounds, seem, seemed, loads, runs, stops, stopped, ends, ended, finished, \
        finishes, started, starts, moved, happens, happened, lags, freezes, died, dies, expires, \
        expired, disappears, disappeared, sucks, rocks, times out, timed out, errors out, \
        not working, never, still, too slow, went wrong, 404s, 500s"),
    (Remark, "from, vs, versus, or, and, nor, of, in, at, on, by, as, with, without, for, to, \
        about, who, whom, whose, which, what, what's, whats, why, how, where, here, you, you're, \
        youre, your, he, she, he's, she's, they, not, no longer, always, often, sometimes, \
        usually, already, almost, apparently, probably, literally, only, itself, himself, alone, \
        too, very, way, kinda, called, named, thanks, thank you, sorry, good job, great job, \
        nice work, well done, good morning, do you, do we, do i, work fine, true, false, enabled, \
        disabled, off, yesterday, today, tomorrow, tonight, last, next week, meeting, meetings, \
        great work, good work, nice job, congrats, congratulations, into, every day"),
    (Inflection, "*ed, *s, *ing, *ly, *n't"),
    (Past, "yesterday, last night, last week, last month, last year, last time, last sprint, ago, \
        earlier, already, this morning, by mistake, wrong, again"),
    (PastEnd, "by mistake, by accident, without asking"),
    (Hedge, "don't, dont, do not, not, never, no need, without, avoid, instead of, rather than, \
        won't, wont, can't, cant, cannot, shouldn't, didn't, didnt, how, why, whether, should i, \
        should we, can i, do i, when i, when you, when we, if i, if you, if we, what if, \
        what happens"),
    (Talk, "talk, speak, chat with, meet, meeting, call with, share, discuss, compare, \
        comparison, replace, confuse, pair, sync with, sync up, check with, check in, confirm, \
        coordinate, agree, follow up, catch up, lunch, interview, 1:1, work with, working with, \
        works with, compatible, conflict, conflicts, integrate with, integration with, \
        issue with, issues with, problem with, problems with, wrong with, trouble with, \
        experience with, familiar, help with, happened, start with, starts with, starting with, \
        begin with, begins with, beginning with, end with, ends with, ending with, prefix, swap, \
        named, called, name, names, word, words, keyword, keywords, example, examples, explain, \
        describe, document, tutorial, article, blog post, guide, docs on, docs about, docs for, \
        modes, options, column, field, label, variable, grouping, contact, thank, cc, author, \
        reviewer, reviewers, owner, assignee, attendees"),
    (Reporting, "said, says, say, wrote, writes, typed, type, asked, replied, posted, sent, \
        reads, told, translate, proofread, rephrase, reword, summarize, summarise, quote, \
        example, examples, e.g, usage, transcript, chat, message, email, comment, notes, \
        sentence, phrase, text, prompt, title, tagline, slogan, caption, headline, grammar, \
        spelling, mean, means, explain, history, printed"),
    (Heading, "task, todo, request, goal, job, plan, urgent, important, update, ps, edit, idea, \
        action, do, run, new, bug, fix"),
    (Courtesy, "thanks, thank you, thx, cheers, regards, best, sincerely, hi, hello, hey, dear, \
        morning, good morning, good job, great job, nice work, good work, great work, well done, \
        sorry, bye, go, congrats, good luck, nice, great, good, cool"),
    (Person, "intern, designer, manager, colleague, coworker, co-worker, boss, guy, pm, cto, ceo, \
        lead, engineer, developer, contractor, teammate, tester, friend, dog, cat, mascot, \
        character, new hire, owner"),
    (Vehicle, "tesla, gke, gcp, google cloud, kubernetes, k8s, cluster, clusters, intune, \
        windows autopilot, enrollment, enrolment, laptop, laptops, drone, drones, aircraft, \
        airplane, plane, flight, cockpit, altitude, waypoint, waypoints, px4, ardupilot, mavlink, \
        boeing, airbus, cessna, car, cars, vehicle, highway, lane, steering, driving, boat, \
        spaceship, simulator, sim, fsd, consul, nomad, flights, planes, airplanes, vehicles, \
        pilots, flying, nodes, pods, autoscaling, telemetry, gps, servo, rudder, runway, uav, \
        rover"),
    (Part, "state, logs, output, config, configuration, settings, docs, documentation, keyword, \
        keywords, hook, hooks, command, commands, plugin, prompt, iteration, iterations, session, \
        status, version, usage, cost, costs, feature, features, flag, flags, toggle, option, \
        question, behavior, behaviour, results, detection, script, wiggum, lauren, loops, module, \
        integration, notice, gate, sensor, sensors, firmware, controller, system, algorithm, \
        subscription"),
    (TeamNoun, "access, account, activity, agenda, archive, avatar, badge, block, board, budget, \
        building, button, calendar, call, cap, card, channel, chat, code, comment, count, dialog, \
        display, draft, dropdown, email, emails, endpoint, event, feature, field, filter, flag, \
        flow, focus, form, group, help, history, host, id, index, invite, join, lead, limit, \
        link, list, load, lock, log, logic, lunch, map, mark, match, meeting, member, members, \
        menu, modal, model, name, notes, order, package, page, panel, permissions, photo, picker, \
        plan, process, profile, queue, report, research, results, return, role, roster, route, \
        schedule, screen, search, session, settings, setup, share, sign, size, store, stream, \
        style, support, switch, sync, tab, table, tag, time, track, transfer, type, version, \
        view, watch, work, check, check-in, look, get together, get-together, break, clean-up, \
        drop, pick, lint, requests, request, day, doc, docs, guide, status, feedback, summary, \
        stats, rate, date, dates"),
    (Ticket, "issue, issues, pr, prs, pull request, mr, merge request, ticket, bug, story, gh, \
        jira"),
    (Rank, "priority, concern, goal, problem, complaint, thing, reason, cause, rule, fan, spot, \
        choice, focus, request, feature, pain, in, on google, number, is, are, be, rank, color, \
        colour, colors, background, hex, gray, grey, text, border"),
    (Step, "step, phase"),
    (Criteria, "acceptance criteria, acceptance criterion, success criteria, definition of done, \
        done when, ac, dod"),
    (Risk, "auth, authn, authz, authenticat*, authoriz*, authoris*, oauth*, oidc, sso, saml, jwt, \
        2fa, mfa, rbac, login, log in, sign in, signin, password*, passkey*, credential*, secret, \
        secrets, api key*, access token*, refresh token*, session token*, access control, \
        permissions, security, secure, insecure, vulnerab*, cve, xss, csrf, ssrf, sql injection, \
        encrypt*, decrypt*, cryptograph*, migrat*, schema change*, backfill*, destructive, \
        irreversibl*, drop table*, drop the table, drop column*, drop the column, drop database, \
        drop the database, truncate table, wipe, purge, rm rf, force push, rewrite history, \
        delete all, delete the database, delete user*, delete account*, delete data, data loss, \
        incident*, outage*, postmortem, production is down, prod is down, production down, \
        prod down, production database, production data, prod database, prod db, hotfix, breach, \
        compliance, compliant, gdpr, ccpa, hipaa, pci, soc 2, soc2, pii, personal data, \
        personal information, privacy, credit card*, breaking change*, breaking api, public api*, \
        api break*, break the api, backward incompatib*, backwards incompatib*"),
    (Harmless, "login button, login page color, secret santa, purge css, privacy policy link, \
        security icon"),
    (Aspect, "of"),
    (Hence, "so"),
];
