ending-always-ahead =
    { $own ->
        [yes] आप शुरू से आख़िर तक आगे रहे।
       *[no] शुरू से आख़िर तक बढ़त { $name } की रही।
    }
ending-last-card = फ़ैसला आख़िरी पत्ते पर हुआ।
ending-turned =
    बाज़ी राउंड { $round } में पलटी, जब { $hit ->
        [yes] { $own ->
            [yes] आपने पूरे { $total } बनाए।
           *[no] { $name } ने पूरे { $total } बनाए।
        }
       *[no] { $own ->
            [yes] आपसे { $total } पार हुआ।
           *[no] { $name } से { $total } पार हुआ।
        }
    }
ending-comeback =
    { $own ->
        [yes] आपने { $behind } टोकन से पिछड़कर वापसी की।
       *[no] { $name } ने { $behind } टोकन से पिछड़कर वापसी की।
    }
