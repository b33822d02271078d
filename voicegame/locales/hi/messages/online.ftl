## Getting to an online table.

online-entry =
    { $local ->
        [yes] अपने नेटवर्क पर किसी के साथ खेलना हो तो { online-say } "टेबल बनाओ" और उन्हें कोड दीजिए। उनका कोड हो तो "जॉइन करो"। दूर वालों के लिए "सर्वर बदलो"।
       *[no] किसी अपने के साथ खेलना हो तो { online-say } "टेबल बनाओ" और उन्हें कोड दीजिए। उनका कोड हो तो "जॉइन करो"। या "कोई गेम ढूँढो"।
    }
online-entry-item =
    { $item ->
        [host] टेबल बनाओ
        [join] जॉइन करो
        [find_game] कोई गेम ढूँढो
        [open_tables] खुली टेबलें
        [server] सर्वर बदलो
       *[name] मेरा नाम बदलो
    }
online-join-word = जॉइन
# Latin letters, since a friend's English voice could not say Devanagari.
online-nameless = Khiladi
online-name-is-heard = आपका नाम बाकी खिलाड़ियों को सुनाई देगा। नाम न देना हो तो कहिए "आगे बढ़ो"।
online-open-network = क्या यह टेबल आपके लोकल नेटवर्क पर खोल दूँ, ताकि वहाँ के दोस्त जॉइन कर सकें?
online-connecting = कनेक्ट हो रहा है।
online-connecting-help = कनेक्ट हो रहा है। रोकने के लिए "रहने दो" { online-say }।
online-you-are = आपका नाम { $name } है।
online-link =
    { $state ->
        [lost] कनेक्शन टूट गया। जोड़ने की कोशिश जारी है।
       *[restored] कनेक्शन फिर जुड़ गया।
    }
online-address =
    { $local ->
        [yes] सर्वर इसी नेटवर्क पर है।
       *[no] सर्वर है { $server }।
    }
online-address-hosted = सर्वर है { $host }, पोर्ट { $port }।
online-address-page = इस पेज का पता ही सर्वर का पता है।

## A table's code is seven $digits, and equally three English $words.

online-code = टेबल का कोड: { $digits }।
online-code-other = या अंग्रेज़ी शब्दों में: { $words }।
online-code-spelled = { $word }: { $letters }।
online-code-ask = टेबल का कोड क्या है? उसमें 7 अंक होते हैं, या अंग्रेज़ी के 3 शब्द।
online-code-more = { $so_far }, और आगे?

## Tables that are open to anyone.

online-needs-server = खुली टेबलें सर्वर पर मिलती हैं। उसका पता देने के लिए कहिए "सर्वर बदलो"। दोस्त इसी नेटवर्क पर हों, तो कहिए "टेबल बनाओ" या "जॉइन करो"।
online-no-tables = कोई टेबल खुली नहीं है। अपनी टेबल खोलकर किसी का इंतज़ार करें?
online-no-other-tables = कोई और टेबल खुली नहीं है।
online-tables =
    { $cut ->
        [yes] { $total } टेबलें खुली हैं। उनमें से { $read } ये हैं।
       *[no]
            { $total ->
                [1] एक टेबल खुली है।
               *[other] { $total } टेबलें खुली हैं।
            }
    }
online-listed =
    { $playing ->
        [yes] { $host } की टेबल, गेम चल रहा है, { AND($parts) }
       *[no] { $host } की टेबल, { AND($parts) }
    }
online-people =
    { $count ->
        [1] एक खिलाड़ी
       *[other] { $count } खिलाड़ी
    }
online-bots =
    { $count ->
        [1] एक बॉट
       *[other] { $count } बॉट
    }
online-join-it = जॉइन करना है?
online-move-check = यहाँ की सीट छोड़कर दूसरी टेबल पर जाना है?
online-say =
    { $by ->
        [words] कहिए
       *[other] चुनिए
    }
online-invited =
    { $elsewhere ->
        [yes] यह { $server } पर एक टेबल का न्योता है। जॉइन करना है?
       *[no] यह एक टेबल का न्योता है। जॉइन करना है?
    }
online-own-seat = उस टेबल पर { $name } की सीट रखी हुई है। क्या वह आप हैं?
online-page-needs-server = दूसरों के साथ खेलने के लिए सर्वर चाहिए। किसी दोस्त का न्योता खोलिए, या "सर्वर बदलो" से उसका पता दीजिए।
online-own-name =
    मेरा नाम … है | मेरा नाम है … | मेरा नाम … | मैं … हूँ | मैं … हूं | मैं हूँ … | नाम … है |
    mera naam … hai | main … hoon | it's … | I'm … | बस … | मुझे … बुलाओ
online-code-first = { $count } अंकों में से पहला चुनिए।
online-code-pad = अंक चुनें
