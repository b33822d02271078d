daily-title = { $day } की बाज़ी
daily-new =
    { $kind ->
        [first] { $day } की बाज़ी, सबके लिए एक जैसी। सामने Robin, दोनों के पास तीन टोकन। पहली कोशिश ही गिनी जाएगी, बिना हिंट और चाल वापसी के।
        [practice] { $day } की बाज़ी, प्रैक्टिस के लिए।
       *[usual] { $day } की बाज़ी। दोनों के पास तीन टोकन।
    }
daily-choices = सबसे अच्छी चालें: { $choices } में से { $best }।
daily-streak =
    { $days ->
        [1] सिलसिला: एक दिन।
       *[other] सिलसिला: लगातार { $days } दिन।
    }
daily-outcome =
    { $won ->
        [yes] जीत, { $left } के साथ।
       *[no] हार।
    }
daily-done = यह बाज़ी आप खेल चुके हैं।
daily-share = शेयर करो
daily-replay = फिर से खेलो
    .also = प्रैक्टिस | रीमैच
daily-share-heading = निन्यानवे, { $day } { $year } की बाज़ी।
daily-nothing-to-share = शेयर करने को अभी कोई नतीजा नहीं है। कहिए "आज की बाज़ी"।
daily-no-aids = पहली कोशिश में हिंट और चाल वापसी नहीं मिलती।
daily-cannot-delete = यह आज की बाज़ी की पहली कोशिश है। इसे पूरा कीजिए, या हार मान लीजिए।
daily-waiting = आज की बाज़ी तैयार है।
