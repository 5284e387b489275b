# The space scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#39307f"
  floor: "#efeaff"
  lines: "#45c1c9"
  path: "#efeaff"
  accent: "#f2603a"

middle: open
material: blocks

backdrop:  # from the back to the front
  - {edge: waves, color: "#3e358a", at: 25%, height: 110%}
  - {edge: waves, color: "#453b95", at: 65%, height: 130%}
  - {edge: valley, color: "#b8abe6", at: foot, height: 56%}

border:  # those of 100% or more stand at the back
  - {picture: moon-spires, size: 105%}
  - {picture: moon-rocks, size: 80%}
  - {picture: crystals, size: 56%}
  - {picture: space-plant, size: 54%}

props:  # the earlier ones get the best places
  - {picture: moon-base, where: foot, size: 66%, most: 1}
  - {picture: red-planet, where: middle, size: 74%, most: 1}
  - {picture: ringed-planet, where: middle, size: 84%, most: 1}
  - {picture: comet, where: middle, size: 72%, most: 1}
  - {picture: satellite, where: middle, size: 66%, most: 1}
  - {picture: blue-planet, where: middle, size: 46%, most: 1}
  - {picture: asteroids, where: middle, size: 52%, most: 2}
  - {picture: star, where: middle, size: 22%, most: 3}
  - {picture: crater, where: foot, size: 56%, most: 1, flat: true}

specks:
  - {shape: sparkles, color: "#ffe9a8", where: middle}
  - {shape: dots, color: "#b9b0f5", where: middle}

heroes:
  - hero: {picture: rocket, size: 115%}
    goal: {picture: ringed-planet, size: 150%, flies: true}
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
  - hero: saucer
    goal: {picture: earth, size: 120%, flies: true}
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
  - hero: robot
    goal: {picture: satellite, size: 145%, flies: true}
    caption:
      en: Fly the robot to the satellite.
      de: Flieg mit dem Roboter zum Satelliten.
      es: Lleva al robot hasta el satélite.
      fr: Conduis le robot jusqu’au satellite.
      it: Porta il robot al satellite.
      lt: Nuskraidink robotą prie palydovo.
      nl: Breng de robot naar de satelliet.
      pl: Poleć z robotem do satelity.
      pt: Leve o robô até o satélite.
      sr: Одведи робота до сателита.
      uk: Відправ робота до супутника.
  - hero: {picture: alien, size: 88%}
    goal: {picture: rocket, size: 165%}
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
