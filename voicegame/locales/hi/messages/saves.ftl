saves-none =
    { $advise ->
        [yes] कोई अधूरा गेम नहीं है। कहिए "नया गेम"।
       *[no] कोई अधूरा गेम नहीं है।
    }
    .touch = कोई अधूरा गेम नहीं है।
saves-unreadable = सेव किए हुए गेम नहीं खुल रहे। गेम के फ़ोल्डर की परमिशन देखिए।
saves-choose =
    { $purpose ->
        [list] सबसे नया पहले: { $games } जो खेलना हो उसका नंबर बोलिए, या कहिए "सेव किया गेम मिटाओ"।
        [delete] कौन सा मिटाऊँ? नंबर बोलिए। सबसे नया पहले: { $games }
       *[resume] नंबर बोलिए। सबसे नया पहले: { $games }
    }
    .touch = कौन सा गेम? सबसे नया पहले: { $games }
saves-online = एक ऑनलाइन टेबल
saves-game = { $when }, सामने { LIST($opponents) }, राउंड { $round }, टोटल { $total }, टोकन: आपके { $own }, उनके { AND($others) }
saves-delete = { $game }। इसे हमेशा के लिए मिटा दूँ?
saves-deleted = मिटा दिया।
saves-kept = नहीं मिटाया।
saves-seat-in-use = वह तो यही टेबल है। कहिए "टेबल छोड़ो"।
saves-delete-one = सेव किया गेम मिटाओ
