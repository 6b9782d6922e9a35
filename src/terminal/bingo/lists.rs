//! The commands for an event's four lists: participants, cards, prizes and series.

use std::path::PathBuf;

use app::bingo::{
    CardRef, Change, PrizeRef, SeriesRef,
    event::SeriesChange,
    round::PrizeChange,
    stock::{self, CardChange, HolderChange, PersonChange, TypedGrids},
};
use clap::{Args, Subcommand};
use model::{Bundle, CardList, CardNumber, Colour, Money, PhoneNumber, words::whole};
use paper::picture::Purpose;
use quermesse_bingo::{Name, Pattern, Prize};

use super::{EventSession, InSeries, On, Session, pictures::picture_change};
use crate::terminal::{Clearable, Result, given};

#[derive(Subcommand)]
pub(super) enum ParticipantCommand {
    /// Cadastra uma pessoa
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: On,
        /// O nome, entre aspas se tiver espaços
        #[arg(value_name = "NOME")]
        name: Name,
        /// Distingue pessoas de mesmo nome
        #[arg(long = "telefone", value_name = "TELEFONE")]
        phone: Option<PhoneNumber>,
    },
    /// Lista as pessoas e suas cartelas
    #[command(name = "listar")]
    List(On),
    /// Corrige o nome ou o telefone
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "PARTICIPANTE")]
        who: String,
        /// O nome novo
        #[arg(long = "nome", value_name = "NOME", required_unless_present = "phone")]
        name: Option<Name>,
        /// O telefone novo; vazio, apaga
        #[arg(long = "telefone", value_name = "TELEFONE")]
        phone: Option<Clearable<PhoneNumber>>,
    },
    /// Apaga uma pessoa, e tira de jogo as cartelas dela
    #[command(name = "remover")]
    Remove {
        #[command(flatten)]
        on: On,
        /// O nome, ou #N
        #[arg(value_name = "PARTICIPANTE")]
        who: String,
    },
}

#[derive(Subcommand)]
pub(super) enum CardCommand {
    /// Registra a cartela de um participante
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: InSeries,
        /// O nome, ou #N
        #[arg(value_name = "PARTICIPANTE")]
        who: String,
        /// Os números, linha por linha
        #[arg(value_name = "NUMERO", required = true, allow_negative_numbers = true)]
        numbers: Vec<String>,
    },
    /// Lista as cartelas
    #[command(name = "listar")]
    List {
        #[command(flatten)]
        on: InSeries,
        /// Só estas, como em 1-20
        #[arg(value_name = "CARTELAS")]
        cards: Option<CardList>,
    },
    /// Corrige os números ou o dono
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        on: InSeries,
        /// O número da cartela
        #[arg(value_name = "CARTELA")]
        card: CardNumber,
        /// Os números novos
        #[arg(value_name = "NUMERO", required_unless_present = "holder")]
        numbers: Vec<String>,
        /// O dono; vazio, deixa a cartela sem nome
        #[arg(long = "para", value_name = "NOME")]
        holder: Option<Clearable<String>>,
    },
    /// Apaga cartelas
    #[command(name = "remover")]
    Remove {
        #[command(flatten)]
        on: InSeries,
        /// Como em 3 ou 10-20
        #[arg(value_name = "CARTELAS")]
        cards: CardList,
    },
}

#[derive(Args)]
pub(super) struct PrizeDetails {
    /// Quantos ganham (padrão: 1)
    #[arg(long = "ganhadores", value_name = "N", value_parser = whole::<u32>)]
    places: Option<u32>,
    /// cheia (o padrão), linha, coluna, diagonal, quina, duas-linhas, cantos, x, acertos:N ou
    /// desenho:X.X/.X./X.X; com vírgulas, vale qualquer um
    #[arg(long = "padrao", value_name = "PADRAO")]
    pattern: Option<Pattern>,
    /// Quem deu o prêmio
    #[arg(long = "doador", value_name = "NOME")]
    donor: Option<Clearable<Name>>,
    /// Uma foto, em PNG, JPEG ou WebP; vazio, apaga
    #[arg(long = "foto", value_name = "ARQUIVO")]
    photo: Option<Clearable<PathBuf>>,
}

#[derive(Args)]
pub(super) struct WhichPrize {
    #[command(flatten)]
    on: On,
    /// O nome, ou #N
    #[arg(value_name = "PREMIO")]
    prize: String,
    /// Procura o nome só nesta rodada
    #[arg(long = "rodada", value_name = "N", value_parser = whole::<u32>)]
    round: Option<u32>,
}

#[derive(Subcommand)]
pub(super) enum PrizeCommand {
    /// Cadastra um prêmio, no fim da sua rodada
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        on: InSeries,
        /// O que se ganha
        #[arg(value_name = "NOME")]
        name: Name,
        #[command(flatten)]
        details: PrizeDetails,
        /// A rodada (padrão: a primeira ainda não lacrada)
        #[arg(long = "rodada", value_name = "N", value_parser = whole::<u32>)]
        round: Option<u32>,
    },
    /// Lista os prêmios
    #[command(name = "listar")]
    List(On),
    /// Corrige, reordena ou muda de rodada um prêmio ainda não ganho
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        which: WhichPrize,
        /// O nome novo
        #[arg(long = "nome", value_name = "NOME")]
        #[arg(required_unless_present_any = ["places", "pattern", "donor", "photo", "position", "to"])]
        name: Option<Name>,
        #[command(flatten)]
        details: PrizeDetails,
        /// O lugar na ordem da rodada
        #[arg(long = "posicao", value_name = "N", value_parser = whole::<usize>)]
        position: Option<usize>,
        /// Passa o prêmio para essa rodada
        #[arg(long = "para-rodada", value_name = "N", value_parser = whole::<u32>)]
        to: Option<u32>,
    },
    /// Retira um prêmio ainda não ganho
    #[command(name = "remover")]
    Remove(WhichPrize),
}

#[derive(Args)]
pub(super) struct WhichSeries {
    #[command(flatten)]
    on: On,
    /// O nome da série
    #[arg(value_name = "NOME")]
    series: Name,
}

#[derive(Args)]
pub(super) struct SeriesDetails {
    /// Uma cor pelo nome, ou como #1565c0
    #[arg(long = "cor", value_name = "COR")]
    colour: Option<Colour>,
    /// Grades por folha, uma para cada rodada (padrão: 1)
    #[arg(long = "grades", value_name = "N", value_parser = whole::<usize>)]
    grids: Option<usize>,
    #[command(flatten)]
    pricing: Pricing,
}

#[derive(Args)]
pub(super) struct Pricing {
    /// O preço de uma cartela, como 12,50; vazio, apaga
    #[arg(long = "preco", value_name = "VALOR", allow_negative_numbers = true)]
    price: Option<Clearable<Money>>,
    /// Um preço por várias, como "3 por 25"; vazio, apaga
    #[arg(long = "pacote", value_name = "PACOTE")]
    bundle: Option<Clearable<Bundle>>,
}

impl From<Pricing> for SeriesChange {
    fn from(Pricing { price, bundle }: Pricing) -> Self {
        Self { price: given(price), bundle: given(bundle), ..Self::default() }
    }
}

impl From<SeriesDetails> for SeriesChange {
    fn from(SeriesDetails { colour, grids, pricing }: SeriesDetails) -> Self {
        Self { colour, grids, ..pricing.into() }
    }
}

#[derive(Subcommand)]
pub(super) enum SeriesCommand {
    /// Cria uma série, vendida e jogada à parte
    #[command(name = "adicionar")]
    Add {
        #[command(flatten)]
        which: WhichSeries,
        #[command(flatten)]
        details: SeriesDetails,
    },
    /// Lista as séries e suas rodadas
    #[command(name = "listar")]
    List(On),
    /// Muda o nome, a cor, as grades, o preço ou as rodadas
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        which: WhichSeries,
        /// O nome novo
        #[arg(long = "nome", value_name = "NOME")]
        #[arg(required_unless_present_any = ["colour", "grids", "rounds", "price", "bundle"])]
        name: Option<Name>,
        #[command(flatten)]
        details: SeriesDetails,
        /// Rodadas que passam a jogar esta série, como 2,3
        #[arg(long = "rodada", value_name = "N", value_parser = whole::<u32>, value_delimiter = ',')]
        rounds: Vec<u32>,
    },
    /// Apaga uma série sem cartelas
    #[command(name = "remover")]
    Remove(WhichSeries),
}

impl Session<'_> {
    pub(super) fn participant_command(self, command: ParticipantCommand) -> Result {
        let (on, change) = match command {
            ParticipantCommand::List(on) => return self.on(on).list_participants(),
            ParticipantCommand::Add { on, name, phone } => (on, Change::AddPerson(name, phone)),
            ParticipantCommand::Alter { on, who, name, phone } => {
                let change = PersonChange { name, phone: given(phone) };
                (on, Change::EditPerson(who.parse()?, change))
            }
            ParticipantCommand::Remove { on, who } => (on, Change::RemovePerson(who.parse()?)),
        };
        self.on(on).change(change)
    }

    pub(super) fn card_command(self, command: CardCommand) -> Result {
        match command {
            CardCommand::List { on, cards } => self.in_series(on).list_cards(cards.as_ref()),
            CardCommand::Add { on, who, numbers } => {
                let session = self.in_series(on);
                let (holder, grids) = (who.parse()?, session.sheet(&numbers)?);
                session.change_in_series(|series| Change::AddCard { series, holder, grids })
            }
            CardCommand::Alter { on, card, numbers, holder } => {
                let session = self.in_series(on);
                let which = CardRef::new(&session.series, card);
                let session = session.in_series(which.series.clone());
                let sheet = (!numbers.is_empty()).then(|| session.sheet(&numbers)).transpose()?;
                let holder = holder.map(|Clearable(who)| who.map(|who| who.parse()).transpose());
                let change =
                    CardChange { holder: holder.transpose()?.map(HolderChange::HandTo), sheet };
                session.change(Change::EditCard(which, change))
            }
            CardCommand::Remove { on, cards } => {
                self.in_series(on).change_in_series(|series| Change::RemoveCards(series, cards))
            }
        }
    }

    pub(super) fn prize_command(self, command: PrizeCommand) -> Result {
        match command {
            PrizeCommand::List(on) => self.on(on).list_prizes(),
            PrizeCommand::Add { on, name, details, round } => {
                let PrizeDetails { places, pattern, donor, photo } = details;
                let photo = picture_change(photo, Purpose::Photo)?;
                let prize =
                    Prize::new(name, pattern.unwrap_or_else(Pattern::full), places.unwrap_or(1))?
                        .with_donor(donor.and_then(|donor| donor.0));
                let session = self.in_series(on);
                session.change_asking_a_person(|| Change::AddPrize {
                    series: session.series.clone(),
                    prize: prize.clone(),
                    photo: photo.clone().flatten(),
                    round,
                })
            }
            PrizeCommand::Alter { which, name, details, position, to } => {
                let WhichPrize { on, prize, round } = which;
                let PrizeDetails { places, pattern, donor, photo } = details;
                let photo = picture_change(photo, Purpose::Photo)?;
                let donor = given(donor);
                let change =
                    PrizeChange { name, places, pattern, donor, photo, position, round: to };
                let which = PrizeRef::parse(&prize, round)?;
                self.on(on)
                    .change_asking_a_person(|| Change::EditPrize(which.clone(), change.clone()))
            }
            PrizeCommand::Remove(WhichPrize { on, prize, round }) => {
                self.on(on).change(Change::RemovePrize(PrizeRef::parse(&prize, round)?))
            }
        }
    }

    pub(super) fn series_command(self, command: SeriesCommand) -> Result {
        let (on, change) = match command {
            SeriesCommand::List(on) => return self.on(on).list_series(),
            SeriesCommand::Add { which, details } => {
                (which.on, Change::AddSeries(which.series, details.into()))
            }
            SeriesCommand::Alter { which, name, details, rounds } => {
                let change = SeriesChange { name, rounds, ..details.into() };
                let series = SeriesRef::Named(which.series);
                let edit = || Change::EditSeries(series.clone(), change.clone());
                return self.on(which.on).change_asking_a_person(edit);
            }
            SeriesCommand::Remove(which) => {
                (which.on, Change::RemoveSeries(SeriesRef::Named(which.series)))
            }
        };
        self.on(on).change(change)
    }
}

impl EventSession<'_> {
    fn sheet(&self, numbers: &[String]) -> Result<TypedGrids> {
        self.look(|event| {
            let (format, series) = (event.card_format()?, stock::series(event, &self.series)?);
            TypedGrids::parse(format, &series, &numbers.join(" "))
        })
    }
}
