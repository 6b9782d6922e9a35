//! The list of the bingo's commands, in the order in which a night needs them.

use clap::Command;

const GROUPS: [(&str, &str); 6] = [
    ("Em família e na aula", "agora lista chamada revelar erros revisar"),
    (
        "Preparar",
        "criar demo listar mostrar alterar copiar premio rodada programa patrocinador participante",
    ),
    ("Imprimir", "serie gerar importar cartela auditar folha imprimir exportar"),
    (
        "Vender",
        "vender devolver anular cobrar vendedor entregar recibo receber acertar canhoto extrato \
         lancar pagamentos estornar livro ajudante",
    ),
    (
        "Jogar",
        "telao preparar iniciar sortear desfazer corrigir conferir gritar confirmar dispensar \
         acatar desempatar recusar admitir encerrar",
    ),
    ("Fechar", "relatorio ganhadores contas ata verificar backup restaurar recuperar remover"),
];

/// Clap has one heading for all of a command's children, so it lays out each group apart.
pub(in crate::terminal) fn grouped(bingo: Command) -> Command {
    let list = |(heading, names): (&str, &str)| {
        let commands = names.split(' ').filter_map(|name| bingo.find_subcommand(name));
        let lines = commands.map(|command| {
            Command::new(command.get_name().to_owned())
                .about(command.get_about().cloned().unwrap_or_default())
        });
        let mut group = Command::new("")
            .subcommands(lines)
            .disable_help_subcommand(true)
            .max_term_width(100)
            .help_template("{subcommands}");
        format!("{heading}:\n{}\n", group.render_help())
    };
    let groups = GROUPS.map(list).concat();
    bingo.help_template(format!("{{about}}\n\nUso: {{usage}}\n\n{groups}Opções:\n{{options}}"))
}
