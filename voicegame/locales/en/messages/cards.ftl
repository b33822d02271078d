### The names of cards and moves. Other messages ask for a form of a name with FORM($card, "a").
### Add any forms that your language needs, such as .the or .gender, as attributes here.
### A form that a message lacks gives its plain value.

cards-rank =
    { $rank ->
        [ace] ace
        [two] two
        [three] three
        [four] four
        [five] five
        [six] six
        [seven] seven
        [eight] eight
        [nine] nine
        [ten] ten
        [jack] jack
        [queen] queen
       *[king] king
    }
    .a =
        { $rank ->
            [ace] an ace
            [eight] an eight
           *[other] a { cards-rank }
        }
    .plural =
        { $rank ->
            [six] sixes
           *[other] { cards-rank }s
        }
cards-suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
cards-card = { $rank } of { $suit }
cards-level =
    { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[other] { $level }
    }

## A card with the choice that it is played with.

# $card is a cards-card, or a cards-rank when suits are left out.
cards-move = { $card }{ cards-played-as }
    .a = { FORM($card, "a") }{ cards-played-as }
cards-played-as =
    { $choice ->
        [one] { " " }as 1
        [eleven] { " " }as 11
        [plus_ten] , plus 10
        [minus_ten] , minus 10
        [plus] , plus { $amount }
        [minus] , minus { $amount }
        [set] , making { $amount }
        [zero] { " " }as 0
        [double] , doubling
        [halve] , halving
       *[none] { "" }
    }
# The player must be able to say or type this back as a move.
cards-short-move =
    { $choice ->
        [one] { $rank } as 1
        [eleven] { $rank } as 11
        [plus_ten] { $rank } plus
        [minus_ten] { $rank } minus
        [plus] { $rank } plus { $amount }
        [minus] { $rank } minus { $amount }
        [set] { $rank } making { $amount }
        [zero] { $rank } as 0
        [double] { $rank } double
        [halve] { $rank } halve
       *[none] { $rank }
    }
# .spoken lists what to listen for in answer, in words, between upright bars.
cards-choice =
    { $choice ->
        [one] plus 1
        [eleven] plus 11
        [plus_ten] plus 10
        [minus_ten] minus 10
        [plus] plus { $amount }
        [minus] minus { $amount }
        [set] make { $amount }
        [zero] plus 0
        [double] double
       *[halve] halve
    }
    .spoken =
        { $choice ->
            [one] plus one | plus | one
            [eleven] plus eleven | plus | eleven
            [plus_ten] plus ten | plus | ten
            [minus_ten] minus ten | minus | ten
            [plus] plus { $amount } | plus | { $amount }
            [minus] minus { $amount } | minus | { $amount }
            [set] make { $amount }
            [zero] plus zero | zero
            [double] double
           *[halve] halve
        }

## What a card does. These are heard on every turn, so keep them very short.

cards-change =
    { $kind ->
        [plus] plus { $amount }
        [minus] minus { $amount }
        [set] makes { $amount }
        [double] double
        [halve] halve
       *[none] no change
    }
cards-plus-either = plus { $first } or { $second }
cards-plus-or-minus = plus or minus { $amount }
cards-either = { OR($changes) }
cards-skip = skip
cards-reverse = reverse
cards-effect = { LIST($parts) }
cards-with-effect = { CAP($card) }, { $effect }.
# A stake.
cards-tokens =
    { $tokens ->
        [1] one token
        [2] two tokens
       *[other] { $tokens } tokens
    }
cards-choose-next = choose next
