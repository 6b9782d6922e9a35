//! Why a round does not take an action.

use crate::{Ball, BallRange, CardError, Name, PatternError, Serial};

/// The reason, as a sentence for the organiser. A refused action changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each sentence says it")]
pub enum Refusal {
    #[error("A rodada já foi lacrada e não muda mais.")]
    Sealed,
    #[error("A rodada já terminou.")]
    Over,
    #[error("A rodada ainda não terminou.")]
    NotOver,
    #[error("Nesta rodada as bolas saem do globo e precisam ser digitadas.")]
    GlobeDraws,
    #[error("Nesta rodada quem sorteia é o programa; bolas não são digitadas nem corrigidas.")]
    ProgramDraws,
    #[error("O número {0} está fora do intervalo {1}.")]
    OutOfRange(Ball, BallRange),
    #[error("A bola {0} já saiu.")]
    AlreadyDrawn(Ball),
    #[error("A bola {0} não saiu nesta rodada.")]
    NotDrawn(Ball),
    #[error("Todas as bolas já saíram; falta alguém gritar, ou encerrar a rodada.")]
    OutOfBalls,
    #[error("Há grito de bingo à espera de confirmação.")]
    ClaimsWaiting,
    #[error("Há um empate à espera das pedras.")]
    StonesWaiting,
    #[error("Nesta rodada a conferência é automática: o programa declara quem ganhou.")]
    NoShouting,
    #[error("O grito da cartela {0} já está anotado.")]
    AlreadyClaimed(Serial),
    #[error("Não há grito à espera de confirmação.")]
    NoClaims,
    #[error("Não há empate à espera de pedras.")]
    NoTie,
    #[error("A cartela {0} não ganhou nem disputa nenhum prêmio desta rodada.")]
    NotAWinner(Serial),
    #[error("Não há nada para desfazer nesta rodada.")]
    NothingToUndo,
    #[error("O programa não conhece as cartelas deste bingo; digite os números para conferir.")]
    CardsUnknown,
    #[error("As cartelas deste bingo são conferidas pelo número de série.")]
    CardsKnown,
    #[error("Digite os {0} números da cartela, ou só os que completam o padrão.")]
    NeitherCardNorShape(usize),
    #[error(
        "Nenhuma cartela tem estes números nesse padrão; confira-os, ou digite a cartela inteira."
    )]
    ImpossibleShape,
    #[error(
        "Nessa ordem não dá para saber a linha de cada número; digite linha por linha, ou só os que bateram."
    )]
    RowsNeeded,
    #[error(
        "Essa pessoa já gritou com outros números; para saber se é outra cartela, digite-a inteira."
    )]
    WholeCardNeeded,
    #[error("Esse grito não vale: a cartela não tinha batido, ou já não concorre a esse prêmio.")]
    ShoutDoesNotHold,
    #[error("Só em rodada de globo uma cartela entra na hora; aqui ela vale a partir da próxima.")]
    NoLateCards,
    #[error("A cartela {0} já está nesta rodada.")]
    AlreadyInPlay(Serial),
    #[error("Esta rodada não tem esse prêmio.")]
    NoSuchPrize,
    #[error("O prêmio {0} já foi disputado e não muda mais.")]
    PrizeDecided(Name),
    #[error("O prêmio só pode ir para uma posição de {0} a {1}.")]
    BadPosition(usize, usize),
    #[error("A rodada precisa de ao menos um prêmio; para parar, encerre-a.")]
    LastPrize,
    #[error(
        "O sorteio desta rodada já está fixado: só entra uma palavra, e antes da primeira bola."
    )]
    DrawIsFixed,
    #[error("A cartela {0} não está em jogo nesta rodada.")]
    NotInPlay(Serial),
    #[error("A cartela {0} foi devolvida durante esta rodada, e só volta a valer na próxima.")]
    Withdrawn(Serial),
    #[error("Todos os prêmios desta rodada já saíram.")]
    NoPrizeLeft,
    #[error(transparent)]
    Pattern(#[from] PatternError),
    #[error(transparent)]
    Card(#[from] CardError),
}
