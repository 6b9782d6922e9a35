"""Run the sections named on the command line, or all of them."""

import sys

from . import bixo, commands, crowd, long_night, million, pages, paper, site, touros, web

SECTIONS = {
    "commands": commands.run,
    "pages": pages.run,
    "long-night": long_night.run,
    "paper": paper.run,
    "million": million.run,
    "phones": web.phones,
    "visit": web.first_visit,
    "guesses": web.guesses,
    "crowd": crowd.run,
    "copy": web.second_copy,
    "site": site.run,
    "solver": touros.solver,
    "review": touros.review,
    "bixo": bixo.run,
}

chosen = sys.argv[1:] or list(SECTIONS)
if unknown := set(chosen) - set(SECTIONS):
    sys.exit(f"No section {', '.join(sorted(unknown))}; there are: {', '.join(SECTIONS)}")
for name in chosen:
    print(f"\n== {name}", flush=True)
    SECTIONS[name]()
