//! French.

use super::Class::*;
use super::Lists;

#[rustfmt::skip]
pub const LISTS: Lists = &[
    (Filler, "bon, alors, maintenant, allez, vas-y, oui, salut, merci, ensuite, puis, d'abord, \
        juste, vite, d'accord, et, donc, tout de suite, moi"),
    (Request, "s'il te plaît, s'il te plait, s'il vous plaît, s'il vous plait, stp, svp, peux-tu, \
        peux tu, tu peux, pourrais-tu, pouvez-vous, je veux, je voudrais, j'aimerais, il faut, \
        merci de"),
    (Joiner, "et, puis, donc, mais"),
    (Launch, "utilise, utilisez, utiliser, utilisons, lance, lancez, lancer, démarre, démarrer, \
        active, activer, exécute, relance, passe en"),
    (Delegate, "laisse, demande à"),
    (Means, "avec, en utilisant, à l'aide de, à l'aide d'"),
    (Tool, "en utilisant, à l'aide de, à l'aide d'"),
    (Stop, "arrête, arrete, arrêtez, arrêter, arrête-toi, annule, annuler, annulez, désactive, \
        coupe"),
    (Article, "le, l'"),
    (Link, "pour, sur, et, afin de"),
    (Subordinator, "qui, quand, lorsque, parce que, jusqu'à, où"),
    (Verb, "corrige, corriger, corrigez, répare, repare, réparer, améliore, ameliore, améliorer, \
        améliorez, ajoute, ajouter, ajoutez, crée, cree, créer, créez, fais, faire, faites, \
        refais, refaire, implémente, implemente, implémenter, refactorise, refactoriser, \
        optimiser, nettoie, nettoyer, construis, construire, écris, ecris, écrire, réécris, mets, \
        mettre, supprime, supprimer, enlève, retire, modifie, migre, migrer, termine, terminer, \
        finis, finir, résous, résoudre, règle, simplifie, accélère, rends, rendre, range, \
        documente, intègre, convertis, traduis, déplace, renomme, découpe, remplace, développe, \
        conçois, génère, prépare, déploie, sécurise, vérifie, réduis, occupe-toi, traite, \
        débogue, revois"),
    (Inquiry, "explique, regarde, dis-moi"),
    (Subject, "le, les, je, j'ai, il y a"),
    (Auxiliary, "est, c'est, n'est, sont, était, ont, avait, peut, doit, semble, n'a, s'est, m'a"),
    (Predicate, "dit, veut, marche, fonctionne, plante, bloque, tourne, boucle, a dit, a cassé, \
        a supprimé, a fait, a été, a encore, a tout, a planté, a écrit, a demandé, a modifié, \
        a raison"),
    (Remark, "ne, du, et moi, ou, quoi, pourquoi, comment ça, toujours, encore, hier, sans, ça"),
    (Inflection, "*é, *ait"),
    (Hedge, "ne, pas, jamais, sans, pourquoi, au lieu de, n'utilise"),
    (Talk, "parle*, discute*, réunion, partage, vois avec, rendez-vous, problème avec, \
        souci avec"),
    (Reporting, "dit, écrit, traduis, exemple"),
    (Heading, "tâche"),
    (Courtesy, "merci, salut, bonjour, cordialement"),
    (Vehicle, "avion, voiture, autoroute"),
    (Rank, "priorité"),
    (Step, "étape, etape"),
    (Criteria, "critères d'acceptation, critère d'acceptation, criteres d'acceptation, \
        critères de recette"),
    (Risk, "*authentifi*, autorisation*, mot de passe, mots de passe, sécuri*, vulnérab*, \
        chiffrement, migre*, destructi*, irréversible*, supprimer toutes, supprime toutes, panne, \
        conformité, données personnelles, vie privée, api publique, changement cassant, \
        rupture de compatibilité"),
    (Hence, "donc"),
];
