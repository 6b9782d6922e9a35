// Every form of the console: how it is filled in, and the commands that do the same.
//
// - given: commands run first, after SET_UP.
// - caller, guest: a card that calls from its phone, or a name that takes a free card.
// - at, drawer, id: where it is. The id is the form's name unless given.
// - confirm: the button that answers its question.
// - does: the same by command. again: what a second, stale tab does on top, where that is a new wish.
// - shows: a text that stays on the page, for what no command does or lists.
// - lists: a command that shows the change, where the usual ones do not.

import { picture } from "./night-helpers.js";

export const SET_UP = `
  criar festa --intervalo 1-20 --numeros 3 --semente a
  participante adicionar festa Ana
  participante adicionar festa Bia
  cartela adicionar festa Ana 1 2 3
  cartela adicionar festa Bia 1 2 4
  gerar festa 6
  vender festa 3
  serie adicionar festa Azul
  premio adicionar festa Bolo
  premio adicionar festa Rádio`;

export const SPREADSHEET = "Nome;n1;n2;n3\nGil;5;9;13\n";

const GLOBE = "iniciar festa --globo\nsortear festa 1 2";
const SHOUTED = `${GLOBE} 3\ngritar festa 1`;
const OUT = "serie alterar festa Principal --preco 5\nvendedor adicionar festa Zé\nentregar festa 4-6 --vendedor Zé";
const [SALES, SELLER, ACCOUNTS] = ["vendas", "vendas?vendedor=1", "contas"].map((tab) => `/festa/${tab}`);
const PLAY = "/festa/jogar";
const [SHEET, PROGRAMME, SPONSORS] = ["folha", "programa", "patrocinadores"].map((tab) => `/festa/${tab}`);
const [LOGO, SHOP] = [picture("padaria"), "patrocinador adicionar festa Loja"];
const [PEOPLE, CARDS, PRIZES, SETTINGS] = ["participantes", "cartelas", "premios", "ajustes"].map((tab) => `/festa/${tab}`);

/** `FILES` stands for the folder with the backup, the record and the spreadsheet. */
export const CASES = [
  { form: "criar", at: "", values: { "Nome do bingo": "nova" }, press: "Criar o bingo", does: "criar nova --formato 75", again: "criar nova-2 --titulo nova --formato 75" },
  { form: "demo", at: "", press: "Abrir a demonstração", does: "demo" },
  { form: "restaurar", given: "gerar festa 2", at: "", drawer: "Restaurar", values: { Arquivo: "FILES/festa.sqlite" }, press: "Restaurar", confirm: "Substituir", does: "restaurar FILES/festa.sqlite --substituir" },
  { form: "verificar", at: "", drawer: "Verificar", values: { Arquivo: "FILES/ata.json" }, press: "Verificar", shows: "A ata confere" },

  { form: "adicionar-participante", at: PEOPLE, values: { Nome: "Caio" }, press: "Cadastrar", does: "participante adicionar festa Caio" },
  { form: "alterar-participante", id: "alterar-participante-2", at: PEOPLE, drawer: "#2", values: { Nome: "Beatriz" }, press: "Salvar", does: "participante alterar festa Bia --nome Beatriz" },
  { form: "remover-participante", id: "remover-participante-2", at: PEOPLE, drawer: "#2", press: "Remover…", confirm: "Remover mesmo", does: "participante remover festa Bia" },
  { form: "convidados", guest: "Zé", at: PEOPLE, values: { Zé: true }, press: "Remover…", confirm: "Remover mesmo", does: "participante remover festa Zé" },
  { form: "limites", guest: "Zé", at: PEOPLE, drawer: "Limites", values: { Cartelas: 1 }, press: "Salvar os limites", shows: "ao limite de 1 cartela" },

  { form: "gerar", at: CARDS, drawer: "Gerar para", values: { Quantas: 2 }, press: "Gerar", does: "gerar festa 2", again: "gerar festa 2" },
  { form: "nomes", at: CARDS, drawer: "cada nome", values: { Cole: "Gil" }, press: "Gerar com os nomes", does: "gerar festa --nomes FILES/nomes.txt" },
  { form: "registrar", at: CARDS, values: { Participante: "#1", "1º": 7, "2º": 8, "3º": 9 }, press: "Registrar", does: "cartela adicionar festa Ana 7 8 9", again: "cartela adicionar festa Ana 7 8 9" },
  { form: "importar", at: CARDS, drawer: "Importar", values: { Planilha: "FILES/lista.csv" }, press: "Ver como ficou", confirm: "Está certo: importar", does: "importar festa FILES/lista.csv" },
  { form: "celulares", at: CARDS, drawer: "pelo celular", press: "Dar cartelas pelo celular", shows: "Ligado." },
  { form: "auditar", at: CARDS, drawer: "Auditar", values: { Rodadas: 7 }, press: "Auditar", shows: "em 7 rodadas simuladas" },
  { form: "imprimir", at: CARDS, drawer: /^Imprimir/, values: { Quais: "1-2" }, press: "Baixar o PDF", downloads: true },
  { form: "vender", at: CARDS, drawer: "vendas", values: { Quais: "4-5" }, press: "Anotar a venda", does: "vender festa 4-5" },
  { form: "devolver", at: CARDS, drawer: "devoluções", values: { Quais: 3 }, press: "Devolver…", confirm: "Anotar a devolução", does: "devolver festa 3" },
  { form: "remover-cartelas", at: CARDS, drawer: "Remover cartelas", values: { Quais: "3-5" }, press: "Remover…", confirm: "Remover mesmo", does: "cartela remover festa 3-5" },
  { form: "alterar-cartela", id: "alterar-cartela-2", at: `${CARDS}?busca=2`, values: { Nome: "Caio" }, press: "Salvar a correção", confirm: "Outra: passar a cartela", does: "cartela alterar festa 2 --para Caio" },

  { form: "preco", at: SALES, values: { Preço: "2,50" }, press: "Salvar o preço", does: "serie alterar festa Principal --preco 2,50" },
  { form: "vendedores", at: SALES, values: { "Um por": "Zé" }, press: "Cadastrar os vendedores", does: "vendedor adicionar festa Zé" },
  { form: "repartir", given: OUT, at: SALES, drawer: "Repartir", press: /^Repartir entre/, does: "entregar festa --repartir" },
  { form: "entregar", given: OUT, at: SELLER, drawer: "Entregar", values: { Quais: 7 }, press: "Entregar", does: "entregar festa 7 --vendedor Zé" },
  { form: "anular", given: OUT, at: SALES, drawer: "Anular", values: { Quais: 6 }, press: "Anular", does: "anular festa 6" },
  { form: "contar", given: OUT, at: PLAY, press: "Contar como vendidas…", confirm: "Contar como vendidas", does: "acertar festa --todos" },
  { form: "comprador", given: OUT, at: SALES, drawer: "nomes dos", values: { Cartela: 4, Quem: "Gil", Telefone: "" }, press: "Anotar o nome", does: "canhoto festa 4 Gil" },
  { form: "pilha", given: OUT, at: "/festa/canhotos?vendedor=1", values: { Cartela: 4 }, press: "Anotar", does: "vender festa 4" },
  { form: "acertar", given: OUT, at: SELLER, values: { Devolvidas: 6, Pagou: 7 }, press: "Ver o acerto", confirm: "Está certo: anotar", does: "acertar festa Zé --devolvidas 6 --recebido 7" },
  { form: "troco", given: `${OUT}\nacertar festa Zé --recebido 20`, at: SELLER, values: { Valor: 2 }, press: "Anotar o troco", does: "receber festa Zé 2 --troco", again: "receber festa Zé 2 --troco" },
  { form: "receber", given: OUT, at: SELLER, drawer: "Receber", values: { Valor: 7 }, press: "Anotar o pagamento", does: "receber festa Zé 7", again: "receber festa Zé 7" },
  { form: "alterar-vendedor", given: OUT, at: SELLER, drawer: "Corrigir", values: { Nome: "José" }, press: "Salvar", does: "vendedor alterar festa Zé --nome José" },
  { form: "remover-vendedor", given: "vendedor adicionar festa Zé", at: SELLER, drawer: "Corrigir", press: "Remover…", confirm: "Remover mesmo", does: "vendedor remover festa Zé" },
  { form: "lancar", at: ACCOUNTS, values: { Despesa: true, Descrição: "Som", Valor: 9 }, press: "Lançar", does: "lancar festa Som 9 --despesa", again: "lancar festa Som 9 --despesa" },
  { form: "cobrar", id: "cobrar-1", given: OUT, at: ACCOUNTS, press: /^Cobrar/, confirm: "Cobrar", does: "cobrar festa" },
  { form: "estornar", given: OUT, at: ACCOUNTS, press: "Estornar o lançamento 2", confirm: "Estornar", does: "estornar festa 2" },

  { form: "colar-premios", at: PRIZES, drawer: "Colar", values: { "Os prêmios": "Moto" }, press: "Cadastrar a lista", does: "premio adicionar festa Moto --rodada 2", again: "premio adicionar festa Moto --rodada 3" },
  { form: "adicionar-premio", at: PRIZES, values: { Prêmio: "Moto" }, press: "Cadastrar o prêmio", does: "premio adicionar festa Moto", again: "premio adicionar festa Moto" },
  { form: "alterar-premio", id: "alterar-premio-1-1", at: PRIZES, drawer: "Bolo", values: { Posição: 2 }, press: "Salvar", does: "premio alterar festa Bolo --posicao 2" },
  { form: "remover-premio", id: "remover-premio-1-1", at: PRIZES, drawer: "Bolo", press: "Remover…", confirm: "Remover mesmo", does: "premio remover festa Bolo" },
  { form: "serie-da-rodada", id: "serie-da-rodada-1", at: PRIZES, values: { Série: "2" }, press: "Trocar", confirm: "Mudar mesmo", does: "serie alterar festa Azul --rodada 1" },
  { form: "alterar-premio", id: "alterar-premio-1-1", at: PRIZES, drawer: "Bolo", values: { Rodada: "2" }, press: "Salvar", does: "premio alterar festa Bolo --para-rodada 2" },
  { form: "remover-rodada", id: "remover-rodada-2", given: "premio adicionar festa Moto --rodada 3", at: PRIZES, press: "Remover a rodada", does: "rodada remover festa 2" },

  { form: "nova-rodada", at: PROGRAMME, drawer: "mais uma rodada", values: { Nome: "Extra", Quando: "1" }, press: "Criar a rodada", does: "rodada adicionar festa --nome Extra --posicao 1", again: "rodada adicionar festa --nome Extra --posicao 1" },
  { form: "alterar-rodada", id: "alterar-rodada-1", at: PROGRAMME, drawer: "Nome, ordem", values: { Acumulado: "Pix", Vale: 9 }, press: "Salvar a rodada", does: "rodada alterar festa 1 --acumulado Pix --ate-bola 9", lists: "programa festa" },
  { form: "ritmo", at: PROGRAMME, drawer: "Ritmo", values: { Segundos: 30 }, press: "Refazer a previsão", does: "programa festa --ritmo 30", lists: "programa festa" },
  { form: "adicionar-patrocinador", at: SPONSORS, values: { Nome: "Loja" }, press: "Cadastrar", does: SHOP, lists: "patrocinador listar festa" },
  { form: "alterar-patrocinador", id: "alterar-patrocinador-1", given: SHOP, at: SPONSORS, drawer: "Loja", values: { Logotipo: LOGO }, press: "Salvar", does: `patrocinador alterar festa Loja --logo ${LOGO}`, lists: "patrocinador listar festa" },
  { form: "remover-patrocinador", id: "remover-patrocinador-1", given: SHOP, at: SPONSORS, drawer: "Loja", press: "Remover…", confirm: "Remover mesmo", does: "patrocinador remover festa Loja", lists: "patrocinador listar festa" },
  { form: "ocasiao", at: SETTINGS, drawer: "Dia, hora, local", values: { Hora: "19:30" }, press: "Salvar os dados da festa", does: "alterar festa --hora 19h30" },
  { form: "modelo", at: SHEET, values: { Modelo: "destaque" }, press: "Usar este modelo", does: "folha festa --modelo destaque", lists: "folha festa" },
  { form: "ajustar", at: SETTINGS, values: { "Nome do bingo": "Outra" }, press: "Salvar os ajustes", does: "alterar festa --titulo Outra" },
  { form: "apelidos", at: SETTINGS, drawer: "Apelidos", values: { "Um por linha": "7 Pinta o sete" }, press: "Salvar os apelidos", shows: "7 Pinta o sete" },
  { form: "copiar", at: SETTINGS, drawer: "Copiar", values: { "Nome da cópia": "festa", "Nome curto": "outra" }, press: "Copiar", does: "copiar festa outra" },
  { form: "apagar", at: SETTINGS, drawer: "Apagar o bingo", press: "Apagar…", confirm: "Apagar este bingo", does: "remover festa --sim" },
  { form: "criar-serie", at: SETTINGS, drawer: "Nova série", values: { Nome: "Verde" }, press: "Salvar a série", does: "serie adicionar festa Verde" },
  { form: "alterar-serie", id: "alterar-serie-2", at: SETTINGS, drawer: "Azul", values: { Grades: 2 }, press: "Salvar a série", does: "serie alterar festa Azul --grades 2" },
  { form: "remover-serie", id: "remover-serie-2", at: SETTINGS, drawer: "Azul", press: "Remover…", confirm: "Remover mesmo", does: "serie remover festa Azul" },

  { form: "iniciar", at: PLAY, press: "Iniciar Bingo", does: "iniciar festa" },
  { form: "palavra", given: "iniciar festa", at: PLAY, values: { "Uma palavra": "milho" }, press: "Pôr no sorteio", shows: "“milho” entrou no sorteio" },
  { form: "recomecar", given: "iniciar festa --globo", at: PLAY, drawer: "jeito errado", values: { "Do programa": true }, press: "Recomeçar assim", does: "iniciar festa --recomecar" },
  { form: "sortear", given: "iniciar festa", at: PLAY, press: "Sortear", does: "sortear festa" },
  { form: "sozinho", given: "iniciar festa", at: PLAY, values: { "a cada": "20" }, press: "Sortear sozinho", does: "sortear festa" },
  { form: "ate-o-fim", given: "iniciar festa", at: PLAY, drawer: "sem tempo", press: "Sortear até o fim…", confirm: "Sortear até o fim", does: "sortear festa --ate-o-fim" },
  { form: "bolas", given: GLOBE, at: PLAY, values: { Bola: 9 }, press: "Anotar", does: "sortear festa 9" },
  { form: "conferir", given: `${GLOBE} 3`, at: PLAY, values: { Número: 2 }, press: "Gritou bingo", confirm: "Anunciar", does: "gritar festa 2" },
  { form: "conferir", given: `${GLOBE} 3`, at: PLAY, values: { Número: 1 }, press: "Gritou bingo", does: "gritar festa 1" },
  { form: "acatar", id: "acatar-1", given: `${GLOBE} 13\ngritar festa 1\ncorrigir festa 13 3`, at: PLAY, press: "Fazer valer o grito…", confirm: "Fazer valer", does: "acatar festa 1" },
  { form: "chamada", id: "chamada-1", given: `${GLOBE} 3`, caller: 1, at: PLAY, press: "Anotar o grito", does: "gritar festa 1" },
  { form: "confirmar", given: SHOUTED, at: PLAY, press: "Confirmar o bingo", does: "confirmar festa" },
  { form: "pedras", given: `${GLOBE} 3 4\ngritar festa 1 2\nconfirmar festa`, at: PLAY, values: { Pedra: 9 }, press: "Anotar a pedra", does: "desempatar festa 9" },
  { form: "desfazer", given: GLOBE, at: PLAY, drawer: "Desfazer o", press: "Desfazer a bola 2", does: "desfazer festa" },
  { form: "corrigir", given: GLOBE, at: PLAY, drawer: "bola errada", values: { Anotei: 2, Mas: 12 }, press: "Ver o que muda", confirm: "Trocar", does: "corrigir festa 2 12" },
  { form: "recusar", given: `${SHOUTED}\nconfirmar festa`, at: PLAY, drawer: "não pagou", values: { Cartela: 1 }, press: "Passar o prêmio adiante…", confirm: "Passar adiante", does: "recusar festa 1" },
  { form: "admitir", given: `${GLOBE}\nvender festa 4`, at: PLAY, drawer: "ficou de fora", values: { Quais: 4 }, press: "Pôr nesta rodada", does: "admitir festa 4" },
  { form: "vender", given: GLOBE, at: PLAY, drawer: "última hora", values: { Quais: 4 }, press: "Anotar a venda", does: "vender festa 4 --agora" },
  { form: "adicionar-premio", given: GLOBE, at: PLAY, drawer: "mais um prêmio", values: { Prêmio: "Moto" }, press: /^Pôr em jogo/, does: "premio adicionar festa Moto", again: "premio adicionar festa Moto" },
  { form: "encerrar", given: GLOBE, at: PLAY, drawer: "sem ganhador", press: "Encerrar a rodada…", confirm: "Encerrar", does: "encerrar festa" },
  { form: "lacrar", given: `${GLOBE}\nencerrar festa`, at: "/festa/relatorio", press: /^Lacrar a última/, confirm: "Lacrar a rodada", does: "ata festa --saida FILES/outra.json" },
];

/** These have tests of their own. */
export const LEFT_OUT = [
  // They change no event.
  ...["rede", "fechar-rede", "endereco", "destravar", "segunda-copia", "parar-copia", "recuperar"],
  // They make or need a helper's link.
  ...["ajudante", "desativar", "fechar-caixa", "vender-na-entrada", "conferir-no-salao"],
  // They are tried with the show.
  ...["arte", "posicionar", "cena"],
  // They are tried with a family and with a class.
  ...["agora", "jogo", "papel", "gritou", "bateu", "aula", "apagar-lista", "revelar", "revisar"],
];
