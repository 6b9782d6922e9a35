//! For a host that makes no copies: where the data lives, and the age of an event's last backup.

use app::bingo::Kind;
use maud::{Markup, html};
use model::words::thousands;

use super::{downloads, visit::Visit, widgets};
use crate::{Site, layout::only_in_the_program};

pub(super) fn show(site: &Site) -> Markup {
    let limits = site.app.limits();
    html! {
        @if site.second_copy.is_none() {
            section #guarda.card.stack {
                h2 { "Só neste navegador" }
                p {
                    "Seus bingos ficam neste navegador, neste aparelho, e em nenhum outro lugar. "
                    "Limpar os dados do navegador apaga tudo. O backup, no Início de cada bingo, "
                    "abre em outro aparelho e no notebook."
                }
                p.notice.if-at-risk {
                    "O navegador pode apagá-los se faltar espaço ou, no iPhone e no iPad, depois de "
                    "sete dias sem uso. Adicionar à tela inicial ajuda; lá, restaure o backup."
                }
                p.quiet {
                    "Cabem " (thousands(limits.grids)) " grades por bingo, arquivos de até "
                    (limits.file / 1_000_000) " MB, e " (limits.own_file / 1_000_000) " MB ao todo."
                }
                (only_in_the_program("Celulares que acompanham o sorteio, ajudantes e segunda cópia:"))
            }
        }
    }
}

/// One line at the top of every tab, once there is money to lose.
pub(super) fn backup_age(visit: &Visit) -> Markup {
    let event = &visit.overview;
    let has_sales = event.keeps_a_book || event.kind == Kind::Night && event.in_play() > 0;
    html! {
        @if visit.site.second_copy.is_none() && has_sales {
            p #backup.row.quiet {
                span {
                    @match visit.site.app.last_download(&event.name) {
                        Some(at) => { "Último backup: " (widgets::age(at)) "." }
                        None => strong { "Sem backup: só existe neste navegador." },
                    }
                }
                (downloads::link(visit, "backup.sqlite", None, "Baixar backup"))
            }
        }
    }
}
