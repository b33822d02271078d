### The questions and refusals between naming a move and playing it.

turn-confirm = { $move }?
turn-warning = { $consequence }। फिर भी चलना है?
turn-which-move = { OR($moves) }?
turn-which-way = { $first }, या { $second }?
turn-way = { $choice } करके टोटल { $total }
turn-decoys = क्या
turn-not-played = पत्ता नहीं चला। बारी अब भी आपकी है।
turn-nothing-played = पत्ता नहीं चला।
turn-not-played-how = पत्ता नहीं चला। किसी पत्ते का नाम लीजिए, या कहिए "चाल वापस"।
    .touch = पत्ता नहीं चला।
turn-came-twice = यही बात दो बार आई, पर पत्ता एक ही चला।
turn-not-yet = अभी नहीं।
turn-say-make = यह टोटल बनाना हो तो कहिए, { $total } बनाओ।
turn-no-pass = पास सिर्फ़ { FORM($rank, "oblique") } से होता है, और वह आपके हाथ में नहीं है।
turn-no-card-passes = इन नियमों में किसी पत्ते से पास नहीं होता।

## Clauses without a full stop.

turn-would-hit = { FORM($move, "with") } पूरे { $total } होंगे: बाकी सब{ FORM($cost, "will-each") }
turn-would-pass = { FORM($move, "with") } टोटल { $total } होगा, { $over } के पार: आप{ FORM($cost, "will") }
turn-would-make =
    { $same ->
        [yes] { FORM($move, "with") } टोटल { $total } ही रहेगा
       *[no] { FORM($move, "with") } टोटल { $total } होगा
    }

## A move that cannot be made.

turn-you-hold = आपके पत्ते: { LIST($hand) }।
turn-no-rank = आपके पास { $rank } नहीं है। { turn-you-hold }
turn-no-suit = आपके पास { $suit } का कोई पत्ता नहीं है। { turn-you-hold }
turn-no-such-card = आपके पास { $card } नहीं है।
turn-no-card-makes = किसी पत्ते से { $total } नहीं बनता। { turn-you-hold }
turn-no-card-does = किसी पत्ते से यह नहीं होता। { turn-you-hold }
turn-that-card-is = वह पत्ता { $card } है।
turn-cannot = { FORM($rank, "oblique") } से यह नहीं होता। उसका काम है: { $effect }।
turn-makes-other = { FORM($rank, "oblique") } से टोटल { OR($totals) } होगा, { $wanted } नहीं।
