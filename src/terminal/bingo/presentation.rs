//! An option for each setting of [`model::presentation`].

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use model::presentation::{self, Edit, Setting};

use crate::terminal::Clearable;

pub(super) struct PresentationOptions(pub(super) Vec<Edit>);

fn option(setting: &'static Setting) -> Arg {
    let edit = |text: &str| {
        let Ok(Clearable(text)) = text.parse::<Clearable<String>>();
        text.map_or(Ok(setting.erasure()), |text| setting.edit(&text))
    };
    Arg::new(setting.name)
        .long(setting.name)
        .value_name("TEXTO")
        .help(setting.help)
        .value_parser(edit)
}

impl Args for PresentationOptions {
    fn augment_args(command: Command) -> Command {
        command.args(presentation::ALL.iter().copied().map(option))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PresentationOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = presentation::ALL.iter().filter_map(|setting| matches.get_one(setting.name));
        Ok(Self(given.cloned().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}
