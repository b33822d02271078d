### A family's rules file. The file's own words stay English in every language.

rulesfile-no-such-rules = { $name } नाम के कोई नियम नहीं हैं।
rulesfile-written = फ़ोल्डर { $folder } में फ़ाइल { $file } बना दी है। उसमें बदलाव कीजिए, फिर कहिए "दूसरे नियम"।
rulesfile-unwritten = फ़ोल्डर { $folder } में लिखा नहीं जा सकता। डिस्क में जगह और फ़ोल्डर की परमिशन देखिए।
rulesfile-missing = नियमों की फ़ाइल { $file } नहीं खुल रही। उसका नाम और फ़ोल्डर जाँचिए।
rulesfile-empty = नियमों की फ़ाइल { $file } ख़ाली है। नमूना चाहिए तो कहिए "नियमों की फ़ाइल बनाओ"।
rulesfile-endless = { $file } के नियमों से हो सकता है गेम कभी ख़त्म न हो। कम से कम चार पत्तों से टोटल हमेशा बढ़ना चाहिए, और वह घटे कम, बढ़े ज़्यादा।
rulesfile-mistake = नियमों की फ़ाइल { $file } की लाइन { $line } में ग़लती है। { $advice }

## Advice on a mistake. $word is what the file says.

rulesfile-syntax = हर लाइन में नाम, बराबर का निशान और वैल्यू चाहिए।
rulesfile-version = version के आगे 1 होना चाहिए। उससे आगे के लिए गेम का नया वर्ज़न लगेगा।
rulesfile-based-on = based on के आगे baazi, playroom, classic या five-card होना चाहिए।
rulesfile-name = नियमों को कोट्स में एक अलग नाम दीजिए, { $most } अक्षरों तक का।
rulesfile-rising-only = rising only के आगे true या false होना चाहिए।
rulesfile-unknown = { $word } समझ नहीं आया। लाइन किसी पत्ते की होती है, या name, based on, tokens, hand या rising only की। टोटल हेडिंग milestones के नीचे आता है।
rulesfile-repeated = { $word } दो बार लिखा है।
rulesfile-card = { $word } कोई पत्ता नहीं है। इस हेडिंग के नीचे ace, 2 से 10, jack, queen या king लिखिए।
rulesfile-effect = पत्ते के आगे 99 तक का नंबर, set और नंबर, double या halve लिखिए। दो के बीच or लिखिए। उसके बाद कॉमा लगाकर skip, reverse या choose next आ सकता है।
rulesfile-choice = चुनाव दो अलग असर के बीच होना चाहिए।
rulesfile-milestone = { $word } पड़ाव नहीं हो सकता। इस हेडिंग के नीचे 1 से 99 तक का टोटल लिखिए।
rulesfile-stakes = पड़ाव के आगे कर्ली ब्रैकेट में landing और passing लिखिए, दोनों में 0 से { $most } तक टोकन।
rulesfile-free-bust = 99 पार करने पर कम से कम एक टोकन कटना चाहिए, वरना हो सकता है गेम कभी ख़त्म न हो।
rulesfile-many-milestones = ज़्यादा से ज़्यादा { $most } पड़ाव हो सकते हैं।

## Comments in the file that the game writes as a starting point.

rulesfile-about = निन्यानबे के आपके अपने नियम। जो चाहें बदलिए, फ़ाइल सेव कीजिए, और इन्हें चुनने के लिए कहिए "दूसरे नियम"।
rulesfile-about-tokens = शुरू में हर खिलाड़ी के टोकन, 1 से 20 तक।
rulesfile-about-rising-only = true, अगर टोटल घटाकर बना पड़ाव नहीं गिनना है।
rulesfile-about-cards =
    पत्ता जोड़ सकता है ("+5"), घटा सकता है ("-10"), टोटल वही रख सकता है ("0"), उसे तय कर सकता है
    ("set 99"), डबल ("double") या आधा ("halve") कर सकता है, या किन्हीं दो का ऑप्शन दे सकता है
    ("+20 or -20")। कॉमा के बाद "skip", "reverse" या "choose next" आ सकता है, या ऊँचे टोटल पर कोई और
    असर ("+1 or +11, but +1 from 89")। किसी एक पत्ते की अपनी लाइन भी हो सकती है: "king of spades" = "set 99"।
rulesfile-about-milestones =
    landing: आप ठीक इस टोटल पर पहुँचें तो बाकी हर खिलाड़ी के इतने टोकन कटते हैं। passing: इसे पार
    करने पर आपके इतने कटते हैं। पड़ाव हटाना हो तो दोनों 0 कर दीजिए। 99 पार होने पर राउंड ख़त्म होता
    है, और ठीक 99 पर भी, अगर उसका landing 0 न हो।
rulesfile-unreadable =
    { $cause ->
        [too-large] नियमों की फ़ाइल { $file } { $kilobytes } केबी से बड़ी है। देखिए कि फ़ाइल सही है या नहीं।
        [rich-text] नियमों की फ़ाइल { $file } रिच टेक्स्ट है। TextEdit में Format, Make Plain Text चुनकर फिर सेव कीजिए।
       *[not-text] नियमों की फ़ाइल { $file } सादा टेक्स्ट नहीं है। उसे टेक्स्ट में सेव कीजिए।
    }
rulesfile-slow = { $file } के नियमों में सँभलकर खेलने पर शायद ही टोकन कटेगा। टोटल घटाने वाले पत्ते कम कीजिए, या बढ़ाने वाले ज़्यादा।
rulesfile-hand = हाथ में 3, 4 या 5 पत्ते हो सकते हैं।
rulesfile-skips-and-chooses = एक ही पत्ता स्किप और अगले का चुनाव, दोनों नहीं कर सकता।
rulesfile-elsewhere = वह फ़ाइल गेम के फ़ोल्डर से बाहर है, इसलिए उसे नहीं छेड़ा। उसे छोड़ने के लिए कहिए "दूसरे नियम"।
rulesfile-not-kept = जगह न होने से नियम सेव नहीं हुए।
rulesfile-too-many = नियमों के { $most } सेट पहले से हैं। उन्हीं में से कोई बदलिए।
rulesfile-name-taken = { $name } नाम के नियम पहले से हैं। दूसरा नाम चुनिए।
rulesfile-choose = नियमों की फ़ाइल चुनिए।
rulesfile-handed-over = नियम { $file } में हैं। यह डाउनलोड में जाएगी।
rulesfile-huge = { $file } नियमों की फ़ाइल होने के लिए बहुत बड़ी है। दूसरी चुनिए।
rulesfile-about-hand = हर खिलाड़ी के पत्ते: 3, 4 या 5।
