### Setting up a game against bots.

setup-opponents = Combien d'adversaires, de 1 à { $most } ? Ou dites « changer les règles ».
    .touch = Combien d'adversaires ?
setup-level = Facile, moyen ou difficile ?
setup-tokens = { OR($counts) } jetons ?
setup-bad-opponents = Une partie se joue contre 1 à { $most } adversaires.
setup-bad-tokens = On joue avec 1 à { $most } jetons.
setup-confirm = Commencer une nouvelle partie ?
setup-older-is-kept = Votre partie en cours reste dans les « sauvegardes ».

## Choosing the rules.

setup-other-rules = Changer les règles
setup-which-rules-listed = Quelles règles ?
setup-which-rules = Quelles règles ? { CAP(OR($names)) }.
setup-rules-chosen =
    { $playing ->
        [yes] Règles { $name } dès la prochaine partie, avec { $tokens ->
            [1] un jeton
           *[other] { $tokens } jetons
        }.
       *[no] Règles { $name }, avec { $tokens ->
            [1] un jeton
           *[other] { $tokens } jetons
        }.
    }
setup-mixed = Mélangé
    .also = un mélange | un par un
setup-level-of =
    { $first ->
        [yes] { $name } : facile, moyen ou difficile ?
       *[no] Et { $name } ?
    }
setup-levels = Facile, moyen, difficile ou mélangé ?
