//! A doubt about a file: a command prints the options for each answer, and the menu asks.

use app::bingo::Listed;
use clap::Args;
use model::words::joined;
use paper::import::{Columns, Doubt, Lines, ListChoices, ListKind, Separator};

use crate::terminal::{Console, Result, Stop, printable, refused};

/// All but `--colunas`, whose words depend on the list. Its command has a `file`.
#[derive(Args)]
pub(super) struct ListOptions {
    /// O que separa as partes de cada linha da lista: tab, ponto-e-virgula, virgula, barra, igual,
    /// traco, dois-pontos, seta, espacos, outro ou nenhum
    #[arg(long = "separador", value_name = "QUAL", requires = "file")]
    separator: Option<Separator>,
    /// Linhas da lista que ficam de fora, como em 1,4-6
    #[arg(long = "sem-linhas", value_name = "LINHAS", requires = "file")]
    without: Option<Lines>,
    /// Linhas da lista que entram, mesmo que pareçam um título
    #[arg(long = "com-linhas", value_name = "LINHAS", requires = "file")]
    with: Option<Lines>,
}

#[derive(Args)]
pub(super) struct WordOptions {
    /// O que há em cada coluna da lista, como em -,pergunta,resposta; resposta,pergunta troca os lados
    #[arg(long = "colunas", value_name = "LISTA", allow_hyphen_values = true, requires = "file")]
    #[arg(value_parser = |text: &str| Columns::among(text, ListKind::Words.meanings()))]
    columns: Option<Columns>,
    #[command(flatten)]
    others: ListOptions,
}

impl ListOptions {
    pub(super) fn choices(&self, columns: Option<Columns>) -> ListChoices {
        let [without, with] =
            [&self.without, &self.with].map(|lines| lines.clone().unwrap_or_default());
        ListChoices { separator: self.separator, columns, without, with }
    }
}

impl WordOptions {
    pub(super) fn choices(&self) -> ListChoices {
        self.others.choices(self.columns.clone())
    }
}

fn as_options(ListChoices { separator, columns, without, with }: &ListChoices) -> String {
    let lines =
        |option: &str, lines: &Lines| (!lines.0.is_empty()).then(|| format!("{option} {lines}"));
    let all = [
        separator.map(|separator| format!("--separador {separator}")),
        columns.as_ref().map(|columns| format!("--colunas {columns}")),
        lines("--sem-linhas", without),
        lines("--com-linhas", with),
    ];
    joined(all.into_iter().flatten(), " ")
}

/// Each answer ends in its options, ready to paste.
pub(super) fn unsettled<C>(
    opening: &str,
    doubts: &[Doubt<C>],
    options: impl Fn(&C) -> String,
) -> Stop {
    let told = |Doubt { cause, answers }: &Doubt<C>| {
        if answers.is_empty() {
            return cause.clone();
        }
        let answers =
            answers.iter().map(|(words, choices)| format!("\n  {words}: {}", options(choices)));
        let then = if cause.contains('\n') { "\nCorrija a lista, ou repita" } else { " Repita" };
        format!("{cause}{then} o comando com as opções da resposta certa.{}", joined(answers, ""))
    };
    refused(format!("{opening} {}", joined(doubts.iter().map(told), "\n")))
}

/// `opening` says what was not done, if the list leaves a doubt.
pub(super) fn beyond_doubt<T>(listed: Listed<T>, opening: &str) -> Result<T> {
    listed
        .preview
        .doubt
        .map_or(Ok(listed.content), |doubt| Err(unsettled(opening, &[doubt], as_options)))
}

impl Console {
    /// Reads a list again after each answer. `None` if the person backs out.
    pub(super) fn settle_list<T>(
        &self,
        read: impl Fn(&ListChoices) -> app::Result<Listed<T>>,
    ) -> Result<Option<T>> {
        let mut choices = ListChoices::default();
        loop {
            let Listed { content, preview } = read(&choices)?;
            let Some(doubt) = preview.doubt else { return Ok(Some(content)) };
            let Some(answer) = self.settle(&doubt)? else { return Ok(None) };
            choices = answer;
        }
    }

    pub(super) fn settle<C: Clone>(&self, doubt: &Doubt<C>) -> Result<Option<C>> {
        if doubt.answers.is_empty() {
            return Err(refused(&doubt.cause));
        }
        doubt.cause.lines().try_for_each(|line| self.warn(line))?;
        self.pick(&doubt.answers)
    }

    pub(super) fn pick<T: Clone>(&self, answers: &[(String, T)]) -> Result<Option<T>> {
        (1..).zip(answers).try_for_each(|(number, (words, _))| {
            self.say(printable(&format!("  {number}. {words}")))
        })?;
        self.ask_with("Qual é o caso (Enter volta)", |typed| {
            let answer =
                typed.parse::<usize>().ok().and_then(|number| answers.get(number.checked_sub(1)?));
            let wrong = || refused(format!("Digite um número de 1 a {}.", answers.len()));
            answer.map(|(_, answer)| answer.clone()).ok_or_else(wrong)
        })
    }
}
