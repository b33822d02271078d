## An online table. Other players get the polite plural, which hides their gender.

table-you = आप
table-members =
    { $count ->
        [0] टेबल पर अभी सिर्फ़ आप हैं।
       *[other] टेबल पर: { AND($names) }।
    }
table-bots =
    { $count ->
        [one] { AND($names) } { $level } लेवल का बॉट है।
       *[other] { AND($names) } { $level } लेवल के बॉट हैं।
    }
table-mark =
    { $mark ->
        [watching] { AND($names) } दर्शक हैं।
        [ready] { AND($names) } तैयार हैं।
       *[away] { AND($names) } अभी यहाँ नहीं हैं।
    }
table-own-mark =
    { $mark ->
        [watching] आप दर्शक हैं।
       *[ready] आप तैयार हैं।
    }
table-host =
    { $own ->
        [yes] होस्ट आप हैं।
       *[no] होस्ट { $name } हैं।
    }
table-is-locked = टेबल लॉक है।
table-is-open = कोई भी जॉइन कर सकता है।

## Its options, which are listed in table-options.

table-options = { LIST($parts) }।
table-tokens = { $tokens } टोकन
table-rules = { $name } नियम
table-rules-differ = यहाँ के नियम कुछ अलग हैं।
table-rising-only = पड़ाव सिर्फ़ चढ़ते हुए
table-no-hints = हिंट बंद
table-turn-seconds = हर बारी के लिए { $seconds } सेकंड
table-hints =
    { $on ->
        [yes] हिंट चालू हैं।
       *[no] हिंट बंद हैं।
    }
table-timer =
    { $seconds ->
        [0] टाइमर बंद है।
       *[other] हर बारी के लिए { $seconds } सेकंड।
    }
table-ask-tokens = कितने टोकन: { OR($counts) }?
table-ask-any-tokens = 1 से { $most } में से कितने?
table-other-tokens = कोई और संख्या
table-timer-range = टाइमर { $least } से { $most } सेकंड तक का हो सकता है।

## Between games.

table-waiting-for-host = { $host } के गेम शुरू करने का इंतज़ार है।
table-host-may-start = सब आ जाएँ तो { table-say } "शुरू करो"। या { table-say } "बॉट जोड़ो"।
table-host-alone =
    { $open ->
        [yes] किसी के आने का इंतज़ार है। तब तक बॉट से खेलना हो तो { table-say } "ऑफ़लाइन खेलो"। कोई आया तो आपको ख़बर मिल जाएगी।
       *[no] दोस्तों को कोड दीजिए, और वे आ जाएँ तो { table-say } "शुरू करो"। या { table-say } "बॉट जोड़ो"।
    }
table-all-ready = सब तैयार हैं। { table-say } "शुरू करो"।
table-will-call = कोई आया तो आपको ख़बर मिल जाएगी।
table-wait-ended = अब आप किसी का इंतज़ार नहीं कर रहे।
table-called-back =
    { $saved ->
        [yes] वापस आपकी ऑनलाइन टेबल पर। बॉट वाला गेम सेव है।
       *[no] वापस आपकी ऑनलाइन टेबल पर।
    }
table-start-when-ready =
    { $host ->
        [yes] तैयार हों तो { table-say } "शुरू करो"।
       *[no] गेम होस्ट के कहने पर शुरू होगा।
    }
table-rematch =
    { $host ->
        [yes] फिर खेलना हो तो { table-say } "रीमैच"।
       *[no] होस्ट चाहें तो रीमैच होगा।
    }
table-standings =
    { $games ->
        [1] एक गेम के बाद: { LIST($rows) }।
       *[other] { $games } गेम के बाद: { LIST($rows) }।
    }
table-standing =
    { $own ->
        [yes] आपकी
       *[no] { $name } की
    } { $wins ->
        [0] कोई जीत नहीं
        [1] एक जीत
       *[other] { $wins } जीत
    }
table-no-standings = इस टेबल पर अभी कोई गेम पूरा नहीं हुआ।
table-help =
    { $host ->
        [yes] कहिए "शुरू करो", "बॉट जोड़ो", "छह टोकन", "टाइमर चालू", "टेबल सबके लिए खोलो", "कोड", "यहाँ कौन है" या "टेबल छोड़ो"। बाकी के लिए कहिए "कमांड"।
       *[no] कहिए "मैं तैयार हूँ", "सिर्फ़ देखना है", "यहाँ कौन है", "सबसे कहो नमस्ते" या "टेबल छोड़ो"। बाकी के लिए कहिए "कमांड"।
    }
    .touch = चुनिए, क्या करना है। बाकी सब लोग और टेबल की सेटिंग में है।

## During a game.

table-game-begins = गेम शुरू। सबके पास { $tokens } टोकन।
table-listening-in = गेम चल रहा है, और अभी आप दर्शक हैं।
table-round = राउंड { $round }।
table-game-ended = गेम बीच में ख़त्म कर दिया गया। कोई नहीं जीता।
table-still-waiting =
    { $host ->
        [yes] अब भी { $name } की चाल का इंतज़ार है। चाहें तो कहिए "सीट बॉट को दो"।
       *[no] अब भी { $name } की चाल का इंतज़ार है।
    }
table-help-game =
    { $host ->
        [yes] ऑनलाइन ये भी: "यहाँ कौन है", "सबसे कहो बढ़िया गेम", "गेम बंद करो" या "टेबल छोड़ो"।
       *[no] ऑनलाइन ये भी: "यहाँ कौन है", "सबसे कहो बढ़िया गेम", "सिर्फ़ देखना है" या "टेबल छोड़ो"।
    }
table-no-undo = ऑनलाइन चाल वापस नहीं होती।
table-hints-are-off = होस्ट ने हिंट बंद कर रखे हैं।
table-no-pause = ऑनलाइन गेम पॉज़ नहीं होता।
table-always-saved = ऑनलाइन गेम अपने आप सेव होता है।
table-move-on-its-way = आपकी चाल भेजी जा रही है।
table-no-game = अभी कोई गेम नहीं चल रहा।
table-not-during-game = इस टेबल पर गेम चल रहा है। कहीं और जाना हो तो कहिए "टेबल छोड़ो"।

## News.

table-news =
    { $kind ->
        [joined] { $name } ने जॉइन किया।
        [left] { $name } ने टेबल छोड़ दी।
        [removed] { $name } को निकाल दिया गया।
        [dropped] { $name } अभी यहाँ नहीं हैं।
        [returned] { $name } की वापसी हो गई।
        [bot-holds-seat] { $name } की जगह बॉट खेल रहा है।
        [seat-to-bot] { $name } की जगह बॉट खेल रहा है।
        [new-host] अब होस्ट { $name } हैं।
        [time-added] { $name } को { $seconds } सेकंड और मिले।
        [time-up] समय ख़त्म। { $name } की तरफ़ से सबसे सेफ़ चाल चल दी गई।
        [watching]
            { $playing ->
                [yes] { $name } अब दर्शक हैं, उनकी जगह बॉट खेलेगा।
               *[no] { $name } अब दर्शक हैं।
            }
        [dealt-in]
            { $playing ->
                [yes] { $name } फिर से गेम में हैं।
               *[no] { $name } अगले गेम में शामिल हैं।
            }
        [willing] { $name } तैयार हैं।
        [unwilling] { $name } अभी तैयार नहीं हैं।
        [locked] { $name } ने टेबल लॉक कर दी।
        [unlocked] { $name } ने टेबल का ताला खोल दिया।
        [open-to-all] { $name } ने टेबल सबके लिए खोल दी।
       *[private] { $name } ने टेबल प्राइवेट कर दी।
    }
table-own-news =
    { $kind ->
        [removed] होस्ट ने आपको टेबल से निकाल दिया।
        [seat-to-bot] होस्ट ने आपकी सीट बॉट को दे दी। वापस चाहिए तो कहिए "मुझे भी खिलाओ"।
        [new-host] अब होस्ट आप हैं।
        [time-short]
            { $seconds ->
                [1] एक सेकंड बचा है। पत्ता चलिए, या कहिए "और समय दो"।
               *[other] { $seconds } सेकंड बचे हैं। पत्ता चलिए, या कहिए "और समय दो"।
            }
        [time-added] { $seconds } सेकंड और मिले।
        [time-up] समय ख़त्म। आपकी तरफ़ से सबसे सेफ़ चाल चल दी गई।
        [watching]
            { $playing ->
                [yes] अब आप दर्शक हैं, आपकी जगह बॉट खेलेगा। सीट वापस चाहिए तो कहिए "मुझे भी खिलाओ"।
               *[no] अब आप दर्शक हैं। खेलना हो तो कहिए "मुझे भी खिलाओ"।
            }
        [dealt-in]
            { $playing ->
                [yes] आप गेम में हैं।
               *[no] आप अगले गेम में शामिल हैं।
            }
        [willing] आप तैयार हैं।
        [unwilling] आप अभी तैयार नहीं हैं।
        [locked] टेबल लॉक हो गई। अब कोई नया नहीं आ सकता।
        [unlocked] टेबल का ताला खुल गया।
        [open-to-all] टेबल अब इस सर्वर पर सबके लिए खुली है।
       *[private] टेबल अब प्राइवेट है। जॉइन करने के लिए कोड लगेगा।
    }

## Choosing a person, and asking before what cannot be undone.

table-only-host = यह सिर्फ़ होस्ट के हाथ में है। { $host } से कहिए।
table-nobody = यहाँ चुनने के लिए कोई नहीं है।
table-remove-whom = किसे निकालना है?
table-remove-check = { $name } को टेबल से निकाल दूँ?
table-hand-over-whom = होस्ट किसे बनाना है?
table-hand-over-check = { $name } को होस्ट बना दूँ?
table-replace-whom = किसकी सीट बॉट को देनी है?
table-replace-check = { $name } की जगह बॉट खेले?
table-open-check = यह टेबल सर्वर पर सबके लिए खोल दूँ?
table-end-check = यह गेम सबके लिए ख़त्म कर दूँ?
table-watch-check = आप सिर्फ़ देखें, और आपके पत्ते बॉट चले?
table-leave-check = अपनी सीट हमेशा के लिए छोड़नी है?
table-left = आपने टेबल छोड़ दी।
table-stop-how = क्या करना है: { OR($ways) }?
table-do-end = सबके लिए गेम ख़त्म करो
    .also = गेम ख़त्म करो | ख़त्म करो | सबके लिए
table-do-watch = सिर्फ़ देखना है
table-do-leave = टेबल छोड़ो
table-do-stay = खेलते रहो

table-action =
    { $action ->
        [start] शुरू करो
        [ready]
            { $on ->
                [yes] मैं तैयार हूँ
               *[no] तैयार नहीं
            }
        [more_time] और समय दो
        [code] कोड
        [players] यहाँ कौन है
        [chat] चैट
        [chat_history] पिछली चैट
        [play_offline] तब तक ऑफ़लाइन खेलो
        [standings] रैंकिंग
        [deal_in] मुझे भी खिलाओ
        [watch] सिर्फ़ देखना है
        [open_to_all]
            { $on ->
                [yes] टेबल सबके लिए खोलो
               *[no] टेबल प्राइवेट करो
            }
        [lock]
            { $on ->
                [yes] टेबल लॉक करो
               *[no] टेबल का ताला खोलो
            }
        [rule_set] टेबल के नियम
        [ask_for] शुरू के टोकन
        [timer]
            { $on ->
                [yes] टाइमर चालू करो
               *[no] टाइमर बंद करो
            }
        [table_hints]
            { $on ->
                [yes] हिंट चालू करो
               *[no] हिंट बंद करो
            }
        [mute]
            { $on ->
                [yes] किसी को म्यूट करो
               *[no] अनम्यूट करो
            }
        [replace] सीट बॉट को दो
        [hand_over] होस्ट बदलो
        [remove] खिलाड़ी को निकालो
        [end_game] गेम ख़त्म करो
       *[leave] टेबल छोड़ो
    }
table-say =
    { $by ->
        [words] कहिए
       *[other] चुनिए
    }
table-do-rematch = रीमैच
table-do-share = लिंक भेजो
table-do-go-back = ऑनलाइन टेबल पर लौटो
table-do-stop-waiting = इंतज़ार बंद करो
table-stop-waiting-check = ऑनलाइन टेबल छोड़कर इंतज़ार बंद करना है?
table-people = लोग
table-setup = टेबल की सेटिंग
table-bot-played = आप नहीं थे, तब आपकी जगह बॉट खेला।
table-name-later = यह गेम पूरा होने तक बाकी लोगों के लिए आपका नाम { $name } ही रहेगा।
table-renamed =
    { $own ->
        [yes] टेबल पर अब आपका नाम { $new } है।
       *[no] { $old } का नाम अब { $new } है।
    }
table-choose-bot = बॉट चुनो
