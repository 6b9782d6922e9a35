//! The menu of sellers and accounts.

use app::bingo::{
    CardRef, Change, PersonRef,
    book::{self, Booking, Payment, Pile, Settlement},
    event::SeriesChange,
    stock::{self, PersonChange},
};
use model::{CardNumber, Method, words::count};
use quermesse_bingo::Name;

use crate::terminal::{
    Result,
    bingo::{EventSession, menu::reference},
    clearable::Clearable,
    menu::item,
    prompt::{parse, refused, whole},
};

const ENTRIES_SHOWN: usize = 15;

impl EventSession<'_> {
    pub(in crate::terminal::bingo) fn book_menu(&self) -> Result {
        self.console.menu("Voltar", || {
            let sellers = self.look(book::sellers)?.len();
            let items = vec![
                item("Preço das cartelas", || self.pick_series()?.ask_for_price()),
                item(format!("Vendedores ({sellers})"), || self.sellers_menu()),
                item("Entregar cartelas a um vendedor", || self.pick_series()?.ask_to_hand_over()),
                item("Repartir o estoque entre todos", || self.pick_series()?.ask_to_share_out()),
                item("Acertar com um vendedor", || self.pick_series()?.ask_to_settle()),
                item("Receber um pagamento, ou devolver o troco", || self.ask_to_receive()),
                item("Ler uma pilha de canhotos", || self.pick_series()?.read_a_pile(true)),
                item("Ler uma pilha de sobras", || self.pick_series()?.read_a_pile(false)),
                item("Digitar os nomes dos canhotos", || self.pick_series()?.ask_for_buyers()),
                item("Anular cartelas perdidas", || self.pick_series()?.ask_to_void()),
                item("Contar como vendido o que está com vendedores", || {
                    self.book_if_agreed(|_| Booking::CountAsSold(None))
                }),
                item("Cobrar as que estão em jogo sem preço", || {
                    self.pick_series()?.book_if_agreed(|series| Booking::Charge(series, None))
                }),
                item("Lançar uma receita ou despesa", || self.ask_to_note()),
                item("Estornar um lançamento", || self.ask_to_reverse()),
                item("Ver a história de uma cartela", || self.pick_series()?.ask_for_history()),
                item("Ver as contas", || self.show_accounts()),
                item("Gravar recibos, extratos ou as contas", || self.papers_menu()),
                item("Ajudantes", || self.helpers_menu()),
            ];
            Ok(("Vendedores e contas".into(), items))
        })
    }

    fn sellers_menu(&self) -> Result {
        self.console.menu("Voltar", || {
            let items = vec![
                item("Cadastrar", || {
                    while let Some(name) = self.console.ask("Nome (Enter volta)")? {
                        let phone = self.console.ask("Telefone (Enter pula)")?;
                        self.console.survive(self.book(Booking::AddSeller(name, phone)))?;
                    }
                    Ok(())
                }),
                item("Listar", || self.list_sellers()),
                item("Ver o extrato", || self.with_a_seller(|who| self.show_statement(&who))),
                item("Alterar", || {
                    self.with_a_seller(|who| {
                        let name = self.console.ask("Nome (Enter mantém)")?;
                        let phone = self
                            .console
                            .ask("Telefone (Enter mantém, - apaga)")?
                            .map(|Clearable(phone)| phone);
                        self.book(Booking::EditSeller(who, PersonChange { name, phone }))
                    })
                }),
                item("Remover", || {
                    self.with_a_seller(|who| {
                        self.book_if_agreed(|_| Booking::RemoveSeller(who.clone()))
                    })
                }),
            ];
            Ok(("Vendedores".into(), items))
        })
    }

    fn helpers_menu(&self) -> Result {
        let with_a_helper = |take: &dyn Fn(PersonRef) -> Result| {
            self.console
                .ask_with("Ajudante: nome ou número (Enter volta)", |text| {
                    take(parse(&reference(text))?)
                })
                .map(drop)
        };
        self.console.menu("Voltar", || {
            let items = vec![
                item("Criar um link", || {
                    let Some(name) = self.console.ask::<Name>("Nome (Enter volta)")? else {
                        return Ok(());
                    };
                    let Some(role) = self.console.ask("caixa ou conferente (Enter volta)")? else {
                        return Ok(());
                    };
                    self.book(Booking::AddHelper(name.clone(), role))?;
                    self.show_link(&PersonRef::Named(name))
                }),
                item("Listar", || self.list_helpers()),
                item("Desativar um link", || {
                    with_a_helper(&|who| self.book_if_agreed(|_| Booking::Revoke(who.clone())))
                }),
                item("Fechar um caixa", || {
                    with_a_helper(&|who| {
                        self.look(|event| book::helper(event, &who))?;
                        let Some(counted) = self
                            .console
                            .ask("Dinheiro contado, sem o troco do começo (Enter volta)")?
                        else {
                            return Ok(());
                        };
                        self.book_if_agreed(|_| Booking::CloseTill {
                            cashier: who.clone(),
                            counted,
                        })
                    })
                }),
            ];
            Ok(("Ajudantes".into(), items))
        })
    }

    fn papers_menu(&self) -> Result {
        let items = vec![
            item("Recibos de entrega", || {
                self.console.ask_path("Arquivo a gravar, como recibos.pdf", |file| {
                    self.save_receipts(None, &file)
                })
            }),
            item("Extratos dos vendedores", || {
                self.console.ask_path("Arquivo a gravar, como extratos.pdf", |file| {
                    self.save_statements(None, &file)
                })
            }),
            item("Prestação de contas", || {
                self.console.ask_path("Arquivo a gravar, como contas.pdf ou contas.xlsx", |file| {
                    self.save_accounts(&file)
                })
            }),
        ];
        self.console.menu_once("Gravar", items, "Voltar").map(drop)
    }

    pub(in crate::terminal::bingo) fn pick_seller(
        &self,
        question: &str,
    ) -> Result<Option<PersonRef>> {
        self.console.ask_with(question, |text| {
            let who = parse(&reference(text))?;
            self.look(|event| Ok(PersonRef::Numbered(book::seller(event, &who)?.number)))
        })
    }

    fn with_a_seller(&self, take: impl FnOnce(PersonRef) -> Result) -> Result {
        if self.look(book::sellers)?.is_empty() {
            return Err(refused("Antes, cadastre os vendedores."));
        }
        self.pick_seller("Vendedor: nome ou número (Enter volta)")?.map_or(Ok(()), take)
    }

    fn ask_for_payment(&self, question: &str) -> Result<Option<Payment>> {
        let Some(amount) = self.console.ask(question)? else { return Ok(None) };
        Ok(Some(Payment { amount, method: self.ask_for_method()? }))
    }

    pub(in crate::terminal::bingo) fn ask_for_method(&self) -> Result<Method> {
        Ok(self
            .console
            .ask("Forma: dinheiro, pix ou cartao (Enter: dinheiro)")?
            .unwrap_or_default())
    }

    fn ask_to_hand_over(&self) -> Result {
        self.with_a_seller(|to| {
            let from = self.pick_seller("De que vendedor elas vêm (Enter: do estoque)")?;
            self.ask_serials("Cartelas", |cards| {
                self.book(Booking::HandOver {
                    series: self.series.clone(),
                    cards,
                    to: to.clone(),
                    from: from.clone(),
                })
            })
        })
    }

    fn ask_to_share_out(&self) -> Result {
        let cards = self.console.ask("Quais, como 1-2500 (Enter: todo o estoque)")?;
        self.book(Booking::ShareOut(self.series.clone(), cards))
    }

    fn ask_to_settle(&self) -> Result {
        self.with_a_seller(|seller| {
            self.show_statement(&seller)?;
            let returned =
                self.console.ask("Devolvidas, como 61-100, ou resto (Enter: nenhuma)")?;
            let has_bundles = self
                .look(|event| stock::series(event, &self.series))?
                .price
                .is_some_and(|price| price.bundle.is_some());
            let bundles = if has_bundles {
                self.console.ask_with("Pacotes vendidos (Enter: todos os que couberem)", whole)?
            } else {
                None
            };
            let settlement = Settlement {
                seller,
                returned,
                bundles,
                payment: self.ask_for_payment("Quanto pagou agora (Enter: nada)")?,
            };
            self.book_if_agreed(|series| Booking::Settle(series, settlement.clone()))
        })
    }

    fn ask_to_receive(&self) -> Result {
        self.with_a_seller(|who| {
            let overpaid =
                self.look(|event| book::account_of(event, &book::seller(event, &who)?))?.overpaid();
            let question = format!("Pagou {overpaid} a mais. É para devolver o troco?");
            let is_change = overpaid.0 > 0 && self.console.confirm(&question, true)?;
            let Some(payment) = self.ask_for_payment("Valor (Enter volta)")? else { return Ok(()) };
            self.book(Booking::Receive(who, if is_change { payment.paid_out() } else { payment }))
        })
    }

    fn read_a_pile(&self, is_of_stubs: bool) -> Result {
        self.with_a_seller(|who| {
            let pile =
                Pile { seller: self.look(|event| book::seller(event, &who))?.number, is_of_stubs };
            self.console.say(
                "Passe o leitor, ou digite um número por linha; d desfaz a última, e f termina.",
            )?;
            loop {
                let so_far = self.look(|event| book::pile(event, pile))?;
                // A blank line ends nothing, since some scanners press Enter twice.
                let booking = match self
                    .console
                    .line(&format!("{} › ", count(so_far.cards, "lida")))?
                    .to_lowercase()
                    .as_str()
                {
                    "" => continue,
                    "f" => return self.show_statement(&who),
                    "d" => so_far
                        .latest
                        .first()
                        .map(|last| Booking::Reverse { entry: last.number })
                        .ok_or(refused("Não há o que desfazer.")),
                    card => parse(card).map(|card| Booking::Scan(pile, self.series.clone(), card)),
                };
                self.console.survive(booking.and_then(|booking| self.book(booking)))?;
            }
        })
    }

    fn ask_for_buyers(&self) -> Result {
        while let Some(card) = self.console.ask::<CardNumber>("Cartela (Enter termina)")? {
            let Some(name) = self.console.ask("Nome (Enter pula)")? else { continue };
            let phone = self.console.ask("Telefone (Enter pula)")?;
            self.console.survive(self.book(Booking::NameBuyer {
                series: self.series.clone(),
                card,
                name,
                phone,
            }))?;
        }
        Ok(())
    }

    fn ask_to_void(&self) -> Result {
        self.ask_serials("Perdidas ou estragadas", |cards| {
            self.book(Booking::Void {
                series: self.series.clone(),
                cards,
                reason: self.console.ask("Motivo (Enter pula)")?,
            })
        })
    }

    fn ask_to_note(&self) -> Result {
        let Some(what) = self.console.ask("Descrição (Enter volta)")? else { return Ok(()) };
        let Some(payment) = self.ask_for_payment("Valor (Enter volta)")? else { return Ok(()) };
        let kind = if self.console.confirm("É uma despesa?", false)? {
            Booking::Expense
        } else {
            Booking::Income
        };
        self.book(kind(what, payment))
    }

    fn ask_to_reverse(&self) -> Result {
        self.show_book(ENTRIES_SHOWN)?;
        let reverse = |text: &str| {
            whole(text).and_then(|entry| self.book_if_agreed(|_| Booking::Reverse { entry }))
        };
        self.console.ask_with("Número do lançamento (Enter volta)", reverse).map(drop)
    }

    fn ask_for_history(&self) -> Result {
        let show = |text: &str| self.show_history(&CardRef::new(&self.series, parse(text)?));
        self.console.ask_with("Número da cartela (Enter volta)", show).map(drop)
    }

    fn ask_for_price(&self) -> Result {
        let price = self
            .console
            .ask("Preço, como 12,50 (Enter mantém, - apaga)")?
            .map(|Clearable(price)| price);
        let bundle = self
            .console
            .ask("Pacote, como 3 por 25 (Enter mantém, - apaga)")?
            .map(|Clearable(bundle)| bundle);
        let change = SeriesChange { price, bundle, ..Default::default() };
        self.change_in_series(|series| Change::EditSeries(series, change))
    }
}
