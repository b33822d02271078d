achievement-title =
    { $which ->
        [first-win] पहली जीत
        [full-set] पूरा सेट
        [hat-trick] हैट्रिक
        [giant-killer] बड़ा शिकार
        [sharpshooter] निशानेबाज़
        [halfway] आधा सफ़र
        [champion] चैंपियन
        [perfect-day] बेदाग़ दिन
        [back-door] पिछला दरवाज़ा
        [clean-sweep] सूपड़ा साफ़
        [steady-hand] सधा हाथ
        [untouched] बिना खरोंच
        [comeback] शानदार वापसी
        [close-shave] बाल बाल बचे
       *[last-standing] सब पर भारी
    }
achievement-deed =
    { $which ->
        [first-win] एक गेम जीतना
        [full-set] एक ही गेम में 33, 66 और 99 बनाना
        [hat-trick] आसान से ऊपर के लेवल पर लगातार तीन गेम जीतना
        [giant-killer] मुश्किल बॉट को हराना
        [sharpshooter] एक गेम के तीन राउंड में 99 बनाना
        [halfway] चौथे प्रतिद्वंद्वी Servo को हराना
        [champion] आख़िरी प्रतिद्वंद्वी Omega को हराना
        [perfect-day] आज की बाज़ी में कम से कम आठ चालें, और सब सबसे अच्छी
        [back-door] टोटल घटाकर पड़ाव बनाना
        [clean-sweep] एक ही राउंड में 33, 66 और 99 बनाना
        [steady-hand] छह या ज़्यादा टोकन का गेम बिना पड़ाव पार किए जीतना
        [untouched] छह या ज़्यादा टोकन का गेम बिना टोकन खोए जीतना
        [comeback] चार टोकन से पिछड़कर जीतना
        [close-shave] छह या ज़्यादा टोकन का गेम आख़िरी टोकन पर जीतना
       *[last-standing] एक साथ तीन या ज़्यादा बॉट को हराना
    }
achievement-described = { achievement-title }: { achievement-deed }।
achievement-new = नई उपलब्धि! { $described }
achievement-several = नई उपलब्धियाँ: { AND($titles) }!
achievement-count = उपलब्धियाँ: { $count } में से { $held }।
achievement-to-come = बिना हिंट और चाल वापसी के, ये अभी बाक़ी हैं:
