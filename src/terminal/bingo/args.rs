//! The bingo commands and their help.

use std::path::PathBuf;

use app::bingo::event::SettingsChange;
use clap::{Args, Subcommand};
use model::{EventName, words::whole};
use paper::picture::Purpose;
use quermesse_bingo::{BallRange, FormatKind, Grid, Name, TieRule};

use super::{
    InSeries, On, cards, participants, pictures::picture_change, presentation::PresentationOptions,
    prizes, series,
};
use crate::terminal::{Clearable, Result, Stop, given};

#[derive(Args, Default)]
pub(in crate::terminal) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(flatten)]
    Event(EventCommand),
    /// Adiciona, lista, altera ou remove participantes
    #[command(name = "participante", subcommand)]
    Participant(participants::ParticipantCommand),
    /// Adiciona, lista, altera ou remove cartelas
    #[command(name = "cartela", subcommand)]
    Card(cards::CardCommand),
    /// Adiciona, lista, altera ou remove prêmios
    #[command(name = "premio", subcommand)]
    Prize(prizes::PrizeCommand),
    /// Adiciona, lista, altera ou remove séries de cartelas
    #[command(name = "serie", subcommand)]
    Series(series::SeriesCommand),
    #[command(flatten)]
    Programme(super::programme::ProgrammeCommand),
    #[command(flatten)]
    Dress(super::dress::DressCommand),
    #[command(flatten)]
    Lesson(super::lesson::LessonCommand),
    /// Gera cartelas diferentes, que entram em jogo quando vendidas
    #[command(name = "gerar")]
    Generate {
        #[command(flatten)]
        on: InSeries,
        /// Quantas cartelas
        #[arg(value_name = "QUANTIDADE", value_parser = whole::<usize>)]
        #[arg(required_unless_present = "file")]
        amount: Option<usize>,
        /// Dá uma cartela, já em jogo, a cada nome do arquivo (lista ou planilha; - lê da entrada)
        #[arg(long = "nomes", value_name = "ARQUIVO", conflicts_with = "amount")]
        file: Option<PathBuf>,
        /// O que há em cada coluna da lista de nomes, como em -,nome,telefone
        #[arg(
            long = "colunas",
            value_name = "LISTA",
            allow_hyphen_values = true,
            requires = "file"
        )]
        columns: Option<paper::import::Columns>,
        #[command(flatten)]
        reading: super::doubts::ListOptions,
    },
    #[command(flatten)]
    Book(super::book::BookCommand),
    #[command(flatten)]
    Paper(super::paper::PaperCommand),
    #[command(flatten)]
    Play(super::play::PlayCommand),
    #[command(flatten)]
    Result(ResultCommand),
}

#[derive(Args)]
pub(super) struct Settings {
    /// O título nas telas e nas cartelas
    #[arg(long = "titulo", value_name = "TEXTO")]
    title: Option<Name>,
    /// A data, como deve sair impressa
    #[arg(long = "data", value_name = "TEXTO")]
    date: Option<Clearable<Name>>,
    #[command(flatten)]
    presentation: PresentationOptions,
    /// O logotipo, em PNG, JPEG ou WebP, para a folha e o telão; vazio, apaga
    #[arg(long = "logo", value_name = "ARQUIVO")]
    logo: Option<Clearable<PathBuf>>,
    /// livre (o padrão), 75 ou 90
    #[arg(long = "formato", value_name = "FORMATO")]
    kind: Option<FormatKind>,
    /// As bolas do formato livre (padrão: 1-60)
    #[arg(long = "intervalo", value_name = "DE-ATÉ")]
    range: Option<BallRange>,
    /// Números por cartela no formato livre (padrão: 10)
    #[arg(long = "numeros", value_name = "N", value_parser = whole::<usize>)]
    count: Option<usize>,
    /// Linhas e colunas no formato livre, como 2x5
    #[arg(long = "grade", value_name = "LxC")]
    grid: Option<Clearable<Grid>>,
    /// pedra-maior (o padrão) ou dividir
    #[arg(long = "empate", value_name = "REGRA")]
    tie_rule: Option<TieRule>,
    /// As cartelas vêm de gráfica, e o programa não as conhece
    #[arg(long = "sem-cartelas")]
    cardless: bool,
    /// sim, se há quem jogue de longe: o programa confere todas as cartelas, e ninguém grita
    #[arg(long = "a-distancia", value_name = "SIM", value_parser = super::importing::yes_or_no)]
    is_remote: Option<bool>,
}

impl TryFrom<Settings> for SettingsChange {
    type Error = Stop;

    fn try_from(settings: Settings) -> Result<Self> {
        Ok(Self {
            logo: picture_change(settings.logo, Purpose::Logo)?,
            title: settings.title,
            date: given(settings.date),
            presentation: settings.presentation.0,
            kind: settings.kind,
            range: settings.range,
            count: settings.count,
            grid: given(settings.grid),
            tie_rule: settings.tie_rule,
            cardless: settings.cardless.then_some(true),
            is_remote: settings.is_remote,
        })
    }
}

#[derive(Subcommand)]
pub(super) enum EventCommand {
    /// Joga agora, em família, sem preencher nada
    #[command(name = "agora")]
    Quick,
    /// Cria um evento pronto para a primeira bola, com jogadores inventados
    Demo,
    /// Cria um evento
    #[command(name = "criar")]
    Create {
        #[command(flatten)]
        on: On,
        #[command(flatten)]
        settings: Settings,
        #[command(flatten)]
        price: series::Pricing,
        #[command(flatten)]
        lesson: Box<super::lesson::LessonOptions>,
        /// Para ensaios: bolas e cartelas geradas saem sempre iguais
        #[arg(long = "semente", value_name = "TEXTO", allow_negative_numbers = true)]
        seed: Option<Name>,
    },
    /// Lista os eventos
    #[command(name = "listar")]
    List {
        /// Também os jogos rápidos de antes
        #[arg(long = "todos")]
        all: bool,
    },
    /// Mostra um evento e como está a rodada
    #[command(name = "mostrar")]
    Show(On),
    /// Altera o título, o formato ou as regras
    #[command(name = "alterar")]
    Alter {
        #[command(flatten)]
        on: On,
        #[command(flatten)]
        settings: Settings,
        /// Desfaz --sem-cartelas
        #[arg(long = "com-cartelas", conflicts_with = "cardless")]
        with_cards: bool,
    },
    /// Copia um evento, sem contas nem vendas, pronto para começar de novo
    #[command(name = "copiar")]
    Copy {
        #[command(flatten)]
        on: On,
        /// O nome da cópia
        #[arg(value_name = "NOVO")]
        name: EventName,
        /// Deixa de fora participantes e cartelas
        #[arg(long = "so-premios")]
        prizes_only: bool,
        /// Faz da cópia um ensaio, em que as cartelas vendidas continuam em jogo
        #[arg(long = "semente", value_name = "TEXTO", allow_negative_numbers = true)]
        seed: Option<Name>,
    },
    /// Apaga um evento
    #[command(name = "remover")]
    Remove {
        #[command(flatten)]
        on: On,
        /// Não pede confirmação
        #[arg(long = "sim")]
        sure: bool,
    },
    /// Guarda um evento inteiro em um arquivo
    Backup {
        #[command(flatten)]
        on: On,
        /// O arquivo a gravar
        #[arg(long = "saida", value_name = "ARQUIVO")]
        output: PathBuf,
    },
    /// Traz de volta um evento guardado por backup
    #[command(name = "restaurar")]
    Restore {
        /// O arquivo de backup
        #[arg(value_name = "ARQUIVO")]
        file: PathBuf,
        /// Restaura com outro nome
        #[arg(long = "como", value_name = "EVENTO")]
        name: Option<EventName>,
        /// Põe de lado o evento de mesmo nome, se houver
        #[arg(long = "substituir")]
        replace: bool,
    },
    /// Troca um arquivo de dados danificado por um novo, com tudo o que der para salvar
    #[command(name = "recuperar")]
    Recover,
}

#[derive(Subcommand)]
pub(super) enum ResultCommand {
    /// Mostra bolas, vencedores e a classificação
    #[command(name = "relatorio")]
    Report {
        #[command(flatten)]
        on: On,
        /// Só desta rodada
        #[arg(long = "rodada", value_name = "N", value_parser = whole::<u32>)]
        round: Option<u32>,
        /// Responde em JSON
        #[arg(long)]
        json: bool,
        /// Grava em um arquivo .pdf, .csv ou .xlsx
        #[arg(long = "saida", value_name = "ARQUIVO", conflicts_with = "json")]
        output: Option<PathBuf>,
        /// No PDF, traz a classificação inteira, como as outras formas sempre trazem
        #[arg(long = "completo")]
        complete: bool,
    },
    /// Lista quem ganhou, com telefone e vendedor; grava os recibos, e anota as entregas
    #[command(name = "ganhadores")]
    Winners(super::winners::WinnersOptions),
    /// Lacra a rodada e grava o registro público do sorteio
    #[command(name = "ata")]
    Publish {
        #[command(flatten)]
        on: On,
        /// O arquivo .json a gravar; ou .html, uma página em que cada um confere a sua cartela
        #[arg(long = "saida", value_name = "ARQUIVO")]
        output: PathBuf,
    },
    /// Refaz as contas de uma ata
    #[command(name = "verificar")]
    Verify {
        /// O arquivo da ata
        #[arg(value_name = "ARQUIVO")]
        file: PathBuf,
    },
}
