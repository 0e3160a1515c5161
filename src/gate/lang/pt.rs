//! Portuguese.

use super::Class::*;
use super::Lists;

#[rustfmt::skip]
pub const LISTS: Lists = &[
    (Filler, "agora, então, entao, beleza, bom, olá, oi, sim, obrigado, valeu, depois, primeiro, \
        só, aí, já, bora, e"),
    (Request, "por gentileza, pode, você pode, poderia, quero, quero que, preciso, preciso que, \
        vamos"),
    (Joiner, "e, então, mas, depois"),
    (Launch, "utilize, rode, roda, rodar, executa, inicie, ative, ativa, chama, chame"),
    (Delegate, "deixa, deixe, manda, peça ao, pede pro"),
    (Means, "com"),
    (Stop, "pare, cancele, interrompa, desative, desativa, desliga, encerre, encerra"),
    (Article, "o"),
    (Link, "pra, e, no, na, em, nesse, neste, nisso"),
    (Subordinator, "quando, onde, até"),
    (Verb, "conserta, conserte, consertar, arruma, arrume, arrumar, corrija, corrigir, melhora, \
        melhore, melhorar, adiciona, adicione, adicionar, cria, crie, criar, faz, faça, faca, \
        fazer, implemente, refatora, refatore, refatorar, otimiza, otimize, otimizar, limpa, \
        limpe, limpar, constrói, construa, escreve, escreva, reescreve, reescreva, atualiza, \
        atualize, atualizar, remova, apague, muda, mude, altera, altere, resolva, finaliza, \
        finalize, simplifique, acelere, deixa, deixe, coloca, coloque, monte, gera, gere, revise, \
        ajuste, troca, troque, refaz, refaça, desenvolva, desenvolve, organize, traduza, \
        renomeie, testa, dá um jeito, torna, torne"),
    (Inquiry, "olha, veja"),
    (Subject, "os, eu, temos"),
    (Auxiliary, "é, tá, estão, estava, foi, tem, tinha, deve, vai"),
    (Predicate, "disse, falou, pediu, quer, travou, trava, quebrou, apagou, fez, falhou, demora, \
        parou"),
    (Remark, "não, nao, da, e eu, como, o que, sempre, ainda, ontem, de novo, sem, do financeiro, \
        do time, do suporte"),
    (Inflection, "*ou, *ava"),
    (Hedge, "não, nao, sem, como, em vez de, ao invés de"),
    (Talk, "fala, fale, converse, conversa, reunião, compartilh*, combine com, problema com"),
    (Reporting, "disse, escreveu, traduza, exemplo, mensagem"),
    (Heading, "tarefa"),
    (Courtesy, "obrigado, obrigada, valeu, olá, oi"),
    (Vehicle, "avião, carro, voo"),
    (Ticket, "chamado, tarefa"),
    (Rank, "prioridade"),
    (Step, "passo, etapa"),
    (Criteria, "critérios de aceitação, critérios de aceite, critério de aceitação, \
        critério de aceite, criterios de aceitacao, criterios de aceite"),
    (Risk, "senha*, permissões, segurança, criptograf*, destrutiv*, apagar todos, apague todos, \
        queda em produção, conformidade, lgpd, dados pessoais, privacidade, \
        quebra de compatibilidade"),
    (Hence, "então"),
];
