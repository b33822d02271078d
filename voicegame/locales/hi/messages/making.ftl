### Making rules by talking or tapping.

making-title = नियम बदलिए
making-ask =
    { $first ->
        [no] और कुछ?
       *[yes]
            { $words ->
                [yes] बदलाव बोलिए, जैसे "बादशाह 99 बनाता है" या "सबको पाँच पत्ते"। या कहिए "दूसरे नियम", या "हो गया"।
               *[no] चुनिए, क्या बदलना है।
            }
    }
making-item =
    { $item ->
        [card] कोई पत्ता
        [hand] हाथ के पत्ते
        [tokens] टोकन
        [milestones] पड़ाव
        [name] नाम
        [other] दूसरे नियम
        [undo] अनडू
        [open] नियमों की फ़ाइल खोलो
        [write] नियमों की फ़ाइल बनाओ
        [read] बदलाव सुनाएँ
        [drop] बदलाव हटाएँ
        [copy] नया सेट
        [delete] ये नियम मिटाएँ
        [plus] जोड़ता है
        [minus] घटाता है
        [set] टोटल तय करता है
        [double] डबल करता है
        [halve] आधा करता है
        [nothing] कुछ नहीं बदलता
        [choice] दो में से चुनाव
        [turn] अगला कौन
        [suit] सिर्फ़ एक रंग
        [usual] हमेशा की तरह
        [skip] स्किप
        [reverse] रिवर्स
        [choose] चलने वाला चुनता है
        [three] तीनों पड़ाव: 33, 66 और 99
        [limit] सिर्फ़ 99 पार करना
       *[done] हो गया
    }
making-which-card = कौन सा पत्ता
making-instead = { $rule } इसकी जगह
making-first = पहला तरीका
making-second = दूसरा तरीका
making-row = { $first } से { $last }
making-how-many = { making-item }: { $first } से { $last } में कितना?
making-tokens = सबको { $tokens } टोकन।
making-called = इनका नाम { $name } है।
making-call-it = नाम बदलकर … कर दो | नाम बदलकर … रखो | इसका नाम … के नियम रखो | इनका नाम … के नियम रखो | नाम … के नियम रखो | नाम … नियम रखो | इसका नाम … रखो | इनका नाम … रखो | नाम … रखो | नाम … रख दो | नाम रखो … | इसे … कहो | naam … rakho | naam … rakh do | call it …
making-not-understood = समझ नहीं आया। पत्ता और उसका काम बोलिए, या कहिए "हो गया"।
    .touch = चुनिए, क्या बदलना है।
making-already = यह पहले से ऐसा ही है।
making-slow = नहीं बदला: सँभलकर खेलने पर शायद ही टोकन कटेगा। और पत्तों को टोटल बढ़ाना होगा।
making-too-large = पत्ते का नंबर 99 तक हो सकता है।
making-long-name = नाम 1 से { $most } अक्षरों का हो सकता है।
making-done-too = बस | बस इतना ही | और कुछ नहीं | bas
making-delete-too = ये नियम मिटाओ | नियम मिटाओ | इन्हें मिटा दो | मिटा दो | niyam mitao
making-delete = { $name } नियम मिटा दूँ? सेव किए गए गेम में ये बने रहेंगे।
making-no-longer =
    { FORM($card, "oblique") } से अब { $turn ->
        [skips] बारी नहीं कटती
        [reverses] दिशा नहीं पलटती
       *[chooses] अगला खिलाड़ी नहीं चुना जाता
    }।
making-copy-too = दूसरा सेट | कॉपी बनाओ | नया सेट बनाओ
making-name-only = बदलकर … | … ही
making-help = पत्ता और उसका काम बोलिए, जैसे "बादशाह 99 बनाता है"। या कहिए "सबको पाँच पत्ते", "सबको तीन टोकन", "33 और 66 हटाओ", "नाम नानी रखो", "अनडू", "नया सेट", "कैंसल" या "हो गया"।
    .touch = चुनिए, क्या बदलना है। फिर हो गया चुनिए।
making-which-milestones = कौन से टोटल गिने जाएँ? 1, तीनों: 33, 66 और 99। 2, सिर्फ़ 99 पार करना।
making-undone = वापस लिया।
making-keep-old = { $name } नियम भी पहले जैसे रहने दूँ?
making-drop = बदलाव हटा दूँ?
making-dropped = बदलाव हटा दिए।
making-deleted = नियम मिटा दिए।
making-built-in = { $name } नियम गेम का हिस्सा हैं, वे बने रहेंगे।
making-read-too = मैंने क्या बदला | क्या बदला | बदलाव सुनाओ
making-undo-too = वो वापस लो
making-drop-too = सब भूल जाओ | फिर से शुरू करो
making-copied = अब यह एक कॉपी है। पहले वाले नियम वैसे ही रहेंगे।
making-nothing-to-undo = वापस लेने को कोई बदलाव नहीं है।
