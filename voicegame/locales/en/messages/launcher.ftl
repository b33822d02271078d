### The launcher is named "Ninety-Nine" in every language. Use the system's own names for places.

# Asked on the first run of the Windows download.
launcher-offer = Shall I put Ninety-Nine in the Start menu and on the desktop?
launcher-made =
    Ninety-Nine is now in { $place ->
        [start_menu] the Start menu and on the desktop
        [applications_folder] your Applications folder
        [menu_and_desktop] the applications menu and on the desktop
       *[menu] the applications menu
    }. Open it by that name.
launcher-refused = The system did not let me make the launcher. Start the game as you did this time.
