//! Letting phones in.

use std::net::Ipv4Addr;

use maud::{Markup, html};
use serde::Deserialize;

use super::forms::{About, Form, Intent, PageForms, Sent};
use crate::{
    Result, Site,
    form::Written,
    layout::link_to_share,
    network::{Opening, Request},
};

pub(super) const FORMS: &[Form] = &[OPEN, CLOSE, PICK];

pub(super) const OPEN: Form = Form::new("rede", |_| Ok(Intent::Network(Request::Open)));
const CLOSE: Form = Form::new("fechar-rede", |_| Ok(Intent::Network(Request::Close)));
const PICK: Form = Form::new("endereco", pick);

/// How other devices get to this server, at one moment.
pub(super) struct Reach {
    pub(super) url: Option<String>,
    /// For this computer, while no other can get in.
    pub(super) own_url: String,
    /// Absent behind a proxy, too.
    opening: Option<Opening>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Picked {
    ip: Written<Ipv4Addr>,
}

fn pick(sent: &Sent) -> Result<Intent> {
    Ok(Intent::Network(Request::Use(sent.fields::<Picked>()?.ip.0)))
}

impl Reach {
    pub(super) fn of(site: &Site) -> Self {
        let opening = site.address.network.opening().filter(|_| site.address.public_url.is_none());
        Self { url: site.address.url_for_others(), own_url: site.address.local_url(), opening }
    }
}

pub(super) fn show(forms: &PageForms, Reach { url, opening, .. }: &Reach) -> Markup {
    let path = forms.place.event.as_ref().map_or(String::new(), |event| format!("/bingo/{event}"));
    let offer = html! {
        p {
            "Por enquanto só este computador entra. Para os celulares acompanharem, "
            "todos precisam estar no mesmo Wi-Fi; não precisa de internet."
        }
        button { "Liberar para os celulares" }
    };
    html! {
        section #rede-local.card.stack data-pane="live" {
            h2 { "Celulares" }
            @if let Some(url) = url { (link_to_share(&format!("{url}{path}"))) }
            @match opening {
                Some(opening) => (while_open(forms, opening)),
                None if url.is_none() => (forms.draw(&OPEN, About::default(), |_| offer)),
                None => {}
            }
        }
    }
}

fn while_open(forms: &PageForms, opening: &Opening) -> Markup {
    let others = opening.interfaces.get(1..).unwrap_or_default();
    let choices = html! {
        p.quiet { "Outros endereços deste computador:" }
        .links {
            @for other in others {
                button.small name="ip" value=(other.ip) { "Usar " (other.ip) " (" (other.name) ")" }
            }
        }
    };
    let close = html! {
        button.small { "Fechar para os celulares" }
    };
    html! {
        @if opening.interfaces.is_empty() {
            p.notice { "Este computador não está em nenhuma rede; ligue o Wi-Fi ou o cabo." }
        } @else if opening.has_had_a_visit {
            p.said { "Já entrou celular por este endereço." }
        } @else {
            p.notice { "Nenhum celular entrou ainda. Teste com o seu; se a página não abrir:" }
            ol.advice {
                li {
                    "Ponha-o no mesmo Wi-Fi, que não seja o de convidados, e desligue os dados móveis."
                }
                li { "Permita o Quermesse no firewall deste computador, também em redes públicas." }
                @if !others.is_empty() {
                    li { "Use outro endereço, abaixo." }
                }
            }
        }
        @if !others.is_empty() { (forms.draw(&PICK, About::default(), |_| choices)) }
        (forms.draw(&CLOSE, About::default(), |_| close))
    }
}
