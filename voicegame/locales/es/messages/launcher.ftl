launcher-offer = ¿Pongo el juego en el menú Inicio y en el escritorio?
launcher-made =
    El juego ya está en { $place ->
        [start_menu] el menú Inicio y en el escritorio
        [applications_folder] tu carpeta Aplicaciones
        [menu_and_desktop] el menú de aplicaciones y en el escritorio
       *[menu] el menú de aplicaciones
    }. Búscalo por su nombre en inglés, Ninety-Nine.
launcher-refused = El sistema no me dejó crear el acceso directo. Abre el juego igual que esta vez.
