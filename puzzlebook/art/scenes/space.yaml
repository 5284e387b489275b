# The space scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#39307f"
  floor: "#efeaff"
  lines: "#8a6be8"
  path: "#efeaff"
  accent: "#f2603a"

middle: open

backdrop:  # from the back to the front
  - {edge: hills, color: "#42388f", at: 15%, height: 50%}
  - {edge: hills, color: "#4c419f", at: 58%, height: 60%}
  - {edge: hills, color: "#b8abe6", at: foot, height: 8%}

props:  # the earlier ones get the best places
  - {picture: red-planet, where: middle, size: 62%, most: 1}
  - {picture: 🪐, where: middle, size: 66%, most: 1}
  - {picture: ☄, where: middle, size: 52%, most: 2}
  - {picture: blue-planet, where: middle, size: 44%, most: 2}
  - {picture: 🌕, where: middle, size: 40%, most: 1}
  - {picture: ⭐, where: middle, size: 24%, most: 9}
  - {picture: crater, where: foot, size: 62%, most: 3, flat: true}
  - {picture: 📡, where: foot, size: 54%, most: 1}
  - {picture: rock, where: foot, size: 42%, most: 2}

specks:
  - {shape: sparkles, color: "#ffe9a8", where: middle}
  - {shape: dots, color: "#b9b0f5", where: middle}
  - {shape: dots, color: "#9486cf", where: foot}

heroes:
  - hero: 🚀
    goal: {picture: 🪐, flies: true}
    without: [red-planet, blue-planet, 🌕]
    caption:
      en: Steer the rocket to the planet.
      de: Steuere die Rakete zum Planeten.
      es: Guía el cohete hasta el planeta.
      fr: Pilote la fusée jusqu’à la planète.
      it: Guida il razzo fino al pianeta.
      lt: Nuskraidink raketą į planetą.
      nl: Stuur de raket naar de planeet.
      pl: Doleć rakietą do planety.
      pt: Guie o foguete até o planeta.
      sr: Усмери ракету до планете.
      uk: Скеруй ракету до планети.
  - hero: 🛸
    goal: {picture: 🌍, flies: true}
    without: [🪐, red-planet, blue-planet]
    caption:
      en: Fly the saucer to the Earth.
      de: Flieg das Ufo zur Erde.
      es: Lleva el platillo hasta la Tierra.
      fr: Pilote la soucoupe jusqu’à la Terre.
      it: Porta il disco volante fino alla Terra.
      lt: Nuskraidink lėkštę į Žemę.
      nl: Vlieg met de ufo naar de aarde.
      pl: Doleć spodkiem do Ziemi.
      pt: Leve o disco voador até a Terra.
      sr: Одвези летећи тањир до Земље.
      uk: Скеруй тарілку до Землі.
  - hero: 🤖
    goal: {picture: 🌙, flies: true}
    without: [🌕]
    caption:
      en: Fly the robot to the Moon.
      de: Flieg mit dem Roboter zum Mond.
      es: Lleva al robot hasta la Luna.
      fr: Conduis le robot jusqu’à la Lune.
      it: Porta il robot sulla Luna.
      lt: Nuskraidink robotą į Mėnulį.
      nl: Breng de robot naar de maan.
      pl: Poleć z robotem na Księżyc.
      pt: Leve o robô até a Lua.
      sr: Одведи робота до Месеца.
      uk: Відправ робота на Місяць.
  - hero: alien
    goal: 🚀
    caption:
      en: Take the alien back to its rocket.
      de: Bring den Außerirdischen zu seiner Rakete.
      es: Lleva al extraterrestre hasta su cohete.
      fr: Ramène l’extraterrestre à sa fusée.
      it: Riporta l’alieno al suo razzo.
      lt: Parvesk ateivį į jo raketą.
      nl: Breng het ruimtewezen naar zijn raket.
      pl: Odprowadź kosmitę do rakiety.
      pt: Leve o alienígena até o foguete.
      sr: Врати ванземаљца до ракете.
      uk: Поверни прибульця до ракети.
