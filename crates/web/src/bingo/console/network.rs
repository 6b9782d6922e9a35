//! Letting phones in.

use maud::{Markup, html};

use super::forms::{About, Field, Form, Intent, PageForms, Sent};
use crate::{
    Result,
    host::{Access, Interface, NO_NETWORK, NetworkRequest, Reach},
    layout::link_to_share,
};

pub(super) const FORMS: &[Form] = &[OPEN, CLOSE, PICK];

pub(super) const OPEN: Form = Form::new("rede", |_| Ok(Intent::Network(NetworkRequest::Open)));
const CLOSE: Form = Form::new("fechar-rede", |_| Ok(Intent::Network(NetworkRequest::Close)));
const PICK: Form = Form::new("endereco", pick).with(&[ADDRESS]);

const ADDRESS: Field = Field::unlabelled("ip");

fn pick(sent: &Sent) -> Result<Intent> {
    Ok(Intent::Network(NetworkRequest::Use(ADDRESS.written(sent)?)))
}

pub(super) fn show(forms: &PageForms, Reach { url, access, .. }: &Reach) -> Markup {
    if matches!(access, Access::NotOnOffer) {
        return html! {};
    }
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
            @match access {
                Access::Open { interfaces, has_had_a_visit } => {
                    (while_open(forms, interfaces, *has_had_a_visit))
                }
                Access::Closed => (forms.draw(&OPEN, About::default(), |_| offer)),
                Access::Public | Access::NotOnOffer => {}
            }
        }
    }
}

fn while_open(forms: &PageForms, interfaces: &[Interface], has_had_a_visit: bool) -> Markup {
    let others = interfaces.get(1..).unwrap_or_default();
    let choices = html! {
        p.quiet { "Outros endereços deste computador:" }
        .links {
            @for other in others {
                button.small name=(ADDRESS) value=(other.ip) {
                    "Usar " (other.ip) " (" (other.name) ")"
                }
            }
        }
    };
    let close = html! { button.small { "Fechar para os celulares" } };
    html! {
        @if interfaces.is_empty() {
            p.notice { (NO_NETWORK) }
        } @else if has_had_a_visit {
            p.said { "Já entrou celular por este endereço." }
        } @else {
            p.notice { "Nenhum celular entrou ainda. Teste com o seu; se a página não abrir:" }
            ol.advice {
                li {
                    "Ponha-o no mesmo Wi-Fi, que não seja o de convidados, e desligue os dados "
                    "móveis."
                }
                li { "Permita o Quermesse no firewall deste computador, também em redes públicas." }
                @if !others.is_empty() { li { "Use outro endereço, abaixo." } }
            }
        }
        @if !others.is_empty() { (forms.draw(&PICK, About::default(), |_| choices)) }
        (forms.draw(&CLOSE, About::default(), |_| close))
    }
}
