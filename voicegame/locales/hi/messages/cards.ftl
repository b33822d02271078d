### The names of cards and moves. दुक्की, तिक्की and बेगम are feminine, and the rest masculine.
### A verb in the past agrees with the card, so other messages select on FORM($card, "gender").

cards-rank =
    { $rank ->
        [ace] इक्का
        [two] दुक्की
        [three] तिक्की
        [four] चौका
        [five] पंजा
        [six] छक्का
        [seven] सत्ता
        [eight] अट्ठा
        [nine] नहला
        [ten] दहला
        [jack] ग़ुलाम
        [queen] बेगम
       *[king] बादशाह
    }
    .gender =
        { $rank ->
            [two] feminine
            [three] feminine
            [queen] feminine
           *[other] masculine
        }
    .oblique =
        { $rank ->
            [ace] इक्के
            [four] चौके
            [five] पंजे
            [six] छक्के
            [seven] सत्ते
            [eight] अट्ठे
            [nine] नहले
            [ten] दहले
           *[other] { cards-rank }
        }
    .plural =
        { $rank ->
            [two] दुक्कियाँ
            [three] तिक्कियाँ
            [queen] बेगमें
           *[other] { cards-rank.oblique }
        }
cards-suit =
    { $suit ->
        [clubs] चिड़ी
        [diamonds] ईंट
        [hearts] पान
       *[spades] हुकुम
    }
cards-card =
    { $suit } { FORM($rank, "gender") ->
        [feminine] की
       *[masculine] का
    } { $rank }
    .gender = { FORM($rank, "gender") }
cards-level =
    { $level ->
        [easy] आसान
        [medium] मीडियम
        [hard] मुश्किल
       *[other] { $level }
    }

## A card with the choice that it is played with.

cards-move = { $card }{ cards-played-as }
    .gender = { FORM($card, "gender") }
    .card = { $card }
    .choice = { cards-played-as }
cards-played-as =
    { $choice ->
        [one] , प्लस 1
        [eleven] , प्लस 11
        [plus_ten] , प्लस 10
        [minus_ten] , माइनस 10
        [plus] , प्लस { $amount }
        [minus] , माइनस { $amount }
        [set] , सीधे { $amount }
        [zero] , प्लस 0
        [double] , डबल
        [halve] , आधा
       *[none] { "" }
    }
# The player must be able to say or type this back as a move. .with is "by this move".
cards-short-move = { $rank }{ cards-short-choice }
    .gender = { FORM($rank, "gender") }
    .card = { $rank }
    .choice = { cards-played-as }
    .with =
        { $choice ->
            [none] { FORM($rank, "oblique") } से
           *[other] { $rank }{ cards-short-choice } से
        }
cards-short-choice =
    { $choice ->
        [one] { " " }प्लस 1
        [eleven] { " " }प्लस 11
        [plus_ten] { " " }प्लस
        [minus_ten] { " " }माइनस
        [plus] { " " }प्लस { $amount }
        [minus] { " " }माइनस { $amount }
        [set] { " " }सीधे { $amount }
        [zero] { " " }प्लस 0
        [double] { " " }डबल
        [halve] { " " }आधा
       *[none] { "" }
    }
cards-choice =
    { $choice ->
        [one] प्लस 1
        [eleven] प्लस 11
        [plus_ten] प्लस 10
        [minus_ten] माइनस 10
        [plus] प्लस { $amount }
        [minus] माइनस { $amount }
        [set] सीधे { $amount }
        [zero] प्लस 0
        [double] डबल
       *[halve] आधा
    }
    .spoken =
        { $choice ->
            [one] प्लस एक | प्लस | एक
            [eleven] प्लस ग्यारह | प्लस | ग्यारह
            [plus_ten] प्लस दस | प्लस | दस | जोड़ो
            [minus_ten] माइनस दस | माइनस | दस | घटाओ
            [plus] प्लस { $amount } | प्लस | { $amount } | जोड़ो
            [minus] माइनस { $amount } | माइनस | { $amount } | घटाओ
            [set] सीधे { $amount }
            [zero] प्लस शून्य | शून्य
            [double] डबल | दुगना
           *[halve] आधा
        }

## What a card does. These are heard on every turn, so keep them very short.

cards-change =
    { $kind ->
        [plus] प्लस { $amount }
        [minus] माइनस { $amount }
        [set] सीधे { $amount }
        [double] डबल
        [halve] आधा
       *[none] प्लस ज़ीरो
    }
cards-plus-either = प्लस { $first } या { $second }
cards-plus-or-minus = प्लस या माइनस { $amount }
cards-either = { OR($changes) }
cards-skip = स्किप
cards-reverse = रिवर्स
cards-effect = { LIST($parts) }
cards-with-effect = { $card }, { $effect }।
# A stake. .lost and .each follow the loser, and are joined to आप and सब without a space.
cards-tokens =
    { $tokens ->
        [1] एक टोकन
        [2] दो टोकन
       *[other] { $tokens } टोकन
    }
    .lost =
        { $tokens ->
            [1] का एक टोकन कटा
           *[other] के { cards-tokens } कटे
        }
    .each =
        { $tokens ->
            [1] का एक-एक टोकन कटा
            [2] के दो-दो टोकन कटे
           *[other] के { cards-tokens } कटे
        }
    .will =
        { $tokens ->
            [1] का एक टोकन कटेगा
           *[other] के { cards-tokens } कटेंगे
        }
    .will-each =
        { $tokens ->
            [1] का एक-एक टोकन कटेगा
            [2] के दो-दो टोकन कटेंगे
           *[other] के { cards-tokens } कटेंगे
        }
    .kind = words
cards-choose-next = अगला चुनिए
