//! The *ata*: the public record of an event's sealed rounds, and checking one.

use std::io::{self, Write};

use model::words::{count, joined, or_blank};
use paper::proof;
use quermesse_bingo::{ActionKind, Name, Record, Round, Setup, WordOrigin};
use serde::{Deserialize, Serialize};
use serde_json::{Serializer, ser::Formatter};
use sha2::{Digest, Sha256};

use crate::{
    Error, Result,
    bingo::{
        Execution, OpenEvent,
        round::{self, OpenRound},
    },
    refuse,
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Minutes {
    #[serde(rename = "ata_quermesse")]
    version: u32,
    #[serde(rename = "titulo")]
    title: Name,
    #[serde(rename = "ensaio")]
    is_rehearsal: bool,
    /// See [`Minutes::digest`]. Release 1 wrote none.
    #[serde(rename = "selo", default)]
    seal: Option<String>,
    /// The rounds' numbers, written only when one was skipped or moved.
    #[serde(rename = "numeros_das_rodadas", default, skip_serializing_if = "counts_from_one")]
    numbers: Vec<u32>,
    /// Which series and grid each round played, where a buyer could take another for it.
    #[serde(rename = "papeis", default, skip_serializing_if = "Vec::is_empty")]
    papers: Vec<String>,
    /// In a bingo of words, what each ball stands for, from ball 1.
    #[serde(rename = "itens", default, skip_serializing_if = "Vec::is_empty")]
    items: Vec<Name>,
    #[serde(rename = "rodadas")]
    rounds: Vec<Record>,
}

impl Minutes {
    /// Covers what no round's hashes do, so that editing it shows.
    fn digest(&self, setups: &[&Setup]) -> String {
        let numbers = self.numbers.iter().copied().chain(1..).take(self.rounds.len());
        let text = format!(
            "quermesse-selo\n{}\n{}\n{}\n{}\n",
            self.is_rehearsal,
            self.title,
            joined(numbers.clone(), " "),
            joined(setups.iter().map(|setup| setup.start_hash()), " ")
        );
        let items = self.items.iter().map(|item| format!("item {item}"));
        let lines = self
            .papers
            .iter()
            .cloned()
            .chain(items)
            .chain(numbers.zip(setups).flat_map(how_it_started));
        hex::encode(Sha256::digest(lines.fold(text, |text, line| text + &line + "\n")))
    }
}

/// A round's lines under the checksum.
fn how_it_started((round, setup): (u32, &&Setup)) -> Vec<String> {
    let origin = setup.word_origin().map(|origin| match origin {
        WordOrigin::Room => format!("palavra {round} publico"),
        WordOrigin::Program => format!("palavra {round} programa"),
    });
    let restarts = setup.restarts().iter().map(|earlier| {
        format!("recomeco {round} {} {}", earlier.start_hash, or_blank(earlier.word.as_ref()))
    });
    origin.into_iter().chain(restarts).collect()
}

fn counts_from_one(numbers: &[u32]) -> bool {
    numbers.iter().copied().eq(1..=numbers.len() as u32)
}

pub struct Verified {
    pub title: Name,
    pub is_rehearsal: bool,
    pub items: Vec<Name>,
    pub rounds: Vec<(u32, Round)>,
    papers: Vec<String>,
}

impl Verified {
    /// `Rodada 2 (série Azul, 1ª grade)`
    pub fn title_of(&self, round: u32) -> String {
        let own = self.rounds.iter().zip(&self.papers).find(|((number, _), _)| *number == round);
        match own.map(|(_, paper)| paper).filter(|paper| !paper.is_empty()) {
            Some(paper) => format!("Rodada {round} ({paper})"),
            None => format!("Rodada {round}"),
        }
    }

    /// What went into a round's draw, and what that proves. The record's page says the same.
    pub fn what_it_proves(&self, round: &Round) -> Vec<String> {
        let setup = round.ledger().setup();
        let draw = match (setup.word(), setup.word_origin()) {
            _ if setup.is_globe() => None,
            (None, _) if round.ledger().balls().is_empty() => None,
            (Some(word), Some(WordOrigin::Room)) => Some(format!(
                "Palavra: {word}, digitada depois do hash inicial. Se o público a escolheu, com os \
                 dois códigos já à vista, ninguém pôde escolher as bolas."
            )),
            (Some(word), Some(WordOrigin::Program)) => Some(format!(
                "Palavra do programa: {word}, tirada ao acaso na primeira bola. Ler o arquivo de \
                 dados antes não revelava o resultado; que foi mesmo ao acaso, a ata não prova."
            )),
            (Some(word), None) => Some(format!(
                "Palavra: {word}, digitada antes do hash inicial. Só prova que ninguém escolheu as \
                 bolas se veio do público, e se as cartelas não mudaram depois dela."
            )),
            (None, _) if self.is_rehearsal => Some("Sem palavra: o sorteio vem da semente.".into()),
            (None, _) => Some(
                "Sem palavra: quem lesse o arquivo de dados antes do início podia prever as bolas."
                    .into(),
            ),
        };
        let earlier = setup.restarts().iter().map(|earlier| {
            let word = earlier.word.as_ref().map(|word| format!(", com a palavra {word}"));
            format!("hash inicial {}{}", earlier.start_hash.short(), or_blank(word))
        });
        let restarts = (earlier.len() > 0).then(|| {
            let times = count(earlier.len(), "vez|vezes");
            format!("A rodada recomeçou {times}. Ficou para trás: {}.", joined(earlier, "; "))
        });
        let first = Some(setup.first_balls()).filter(|balls| !balls.is_empty());
        let first =
            first.map(|balls| format!("Saíam antes das outras as bolas {}.", joined(balls, ", ")));
        let mut kinds = round.ledger().log().iter().map(|entry| entry.action.kind());
        let has_dropouts =
            kinds.any(|kind| matches!(kind, ActionKind::Withdraw | ActionKind::PassOver));
        let dropouts = (has_dropouts && !setup.is_globe()).then(|| {
            "Depois do início, saíram cartelas de jogo ou prêmios foram passados adiante. Quem já \
             conhecia as bolas podia mudar o ganhador assim; confira esses casos."
                .into()
        });
        draw.into_iter().chain(dropouts).chain(first).chain(restarts).collect()
    }
}

/// Seals the round that has ended. The record is written only afterwards: were its secrets out
/// first, a crash would leave open a round whose balls are public.
pub(crate) fn publish(run: &Execution, event: &OpenEvent) -> Result<()> {
    match round::open_round(event)? {
        Some(mut last) if last.round.allows(ActionKind::Seal) => last.seal()?,
        Some(last) if !last.round.ledger().is_sealed() => {
            run.warn(format!("A rodada {} ficou de fora: está em andamento.", last.row.number));
        }
        _ => {}
    }
    Ok(())
}

/// The record of the sealed rounds, and how many they are.
pub fn record(event: &OpenEvent) -> Result<(String, usize)> {
    let mut papers = Vec::new();
    let (mut numbers, mut setups, mut rounds) = (Vec::new(), Vec::new(), Vec::new());
    for row in event.tables.rounds()?.into_iter().filter(|row| row.setup.is_some()) {
        let open = OpenRound::resume(event, row)?;
        if let Some(record) = Record::of(&open.round, open.row.secret) {
            numbers.push(open.row.number);
            papers.push(round::paper_of(event, &open.row)?.unwrap_or_default());
            setups.push(open.round.ledger().setup().clone());
            rounds.push(record);
        }
    }
    if rounds.is_empty() {
        refuse!("A ata só traz rodadas terminadas, e ainda não há nenhuma.");
    }
    if papers.iter().all(String::is_empty) {
        papers.clear();
    }
    let (title, is_rehearsal) = (event.row.settings.title.clone(), event.row.seed.is_some());
    let items = event
        .settings()
        .words
        .iter()
        .flat_map(|list| list.items())
        .map(|item| item.answer.text.clone())
        .collect();
    let mut minutes = Minutes {
        version: VERSION,
        title,
        is_rehearsal,
        seal: None,
        numbers,
        papers,
        items,
        rounds,
    };
    minutes.seal = Some(minutes.digest(&Vec::from_iter(&setups)));
    let mut json = Vec::new();
    let mut writer = Serializer::with_formatter(&mut json, OneItemALine::default());
    minutes
        .serialize(&mut writer)
        .map_err(|cause| Error::failed("Não consegui montar a ata.", cause))?;
    json.push(b'\n');
    Ok((String::from_utf8_lossy(&json).into_owned(), minutes.rounds.len()))
}

/// The same, as a page that checks itself.
pub fn record_as_page(event: &OpenEvent) -> Result<String> {
    Ok(proof::page(&record(event)?.0)?)
}

/// Breaks lines down to log entries and cards, so that a person can read the file.
#[derive(Default)]
struct OneItemALine {
    depth: usize,
}

impl OneItemALine {
    const DEEPEST_BREAK: usize = 4;

    fn begin_item<W: Write + ?Sized>(&self, out: &mut W, is_first: bool) -> io::Result<()> {
        let comma = if is_first { "" } else { "," };
        match self.depth {
            depth @ ..=Self::DEEPEST_BREAK => write!(out, "{comma}\n{:depth$}", ""),
            _ => out.write_all(comma.as_bytes()),
        }
    }
}

impl Formatter for OneItemALine {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.depth += 1;
        self.begin_item(out, first)
    }

    fn end_array_value<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.depth -= 1;
        Ok(())
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn end_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end_array_value(out)
    }
}

/// Recomputes a record from its bytes alone.
pub fn verify_record(bytes: &[u8]) -> Result<Verified> {
    #[derive(Deserialize)]
    struct Header {
        ata_quermesse: u32,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let in_a_page = bytes
        .starts_with(b"<")
        .then(|| proof::record_in(&String::from_utf8_lossy(bytes)))
        .transpose()?;
    let bytes = in_a_page.as_ref().map_or(bytes, String::as_bytes);
    match serde_json::from_slice::<Header>(bytes) {
        Ok(Header { ata_quermesse: VERSION }) => {}
        Ok(Header { ata_quermesse: version }) => {
            refuse!(
                "A ata tem a versão {version}, que este programa não conhece; atualize o Quermesse."
            )
        }
        Err(_) => return Err(proof::Error::NotAProof.into()),
    }
    let minutes: Minutes = serde_json::from_slice(bytes).map_err(|error| {
        Error::Refused(format!("A ata NÃO confere: há um dado inválido na linha {}.", error.line()))
    })?;
    if minutes.rounds.is_empty() {
        refuse!("A ata NÃO confere: não traz nenhuma rodada.");
    }
    let verify = |(number, record): (u32, &Record)| {
        record.verify().map(|round| (number, round)).map_err(|cause| {
            Error::Refused(format!("A ata NÃO confere: na rodada {number}, {cause}."))
        })
    };
    let Minutes { numbers, rounds, .. } = &minutes;
    if !numbers.is_empty() && (numbers.len() != rounds.len() || minutes.seal.is_none()) {
        refuse!("A ata NÃO confere: os números das rodadas não batem com elas.");
    }
    let rounds: Vec<(u32, Round)> =
        numbers.iter().copied().chain(1..).zip(rounds).map(verify).collect::<Result<_>>()?;
    let setups = Vec::from_iter(rounds.iter().map(|(_, round)| round.ledger().setup()));
    let is_of_release_1 = minutes.seal.is_none()
        && minutes.papers.is_empty()
        && minutes.items.is_empty()
        && setups
            .iter()
            .all(|setup| setup.rules_version() == 1 && how_it_started((0, setup)).is_empty());
    if !is_of_release_1 && minutes.seal != Some(minutes.digest(&setups)) {
        refuse!(
            "A ata NÃO confere: o título, a marca de ensaio, os itens, a lista de rodadas ou o modo como começaram não bate com o selo."
        );
    }
    Ok(Verified {
        title: minutes.title,
        is_rehearsal: minutes.is_rehearsal,
        items: minutes.items,
        papers: minutes.papers,
        rounds,
    })
}
