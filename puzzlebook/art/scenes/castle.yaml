# The castle scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#e6e1ff"
  floor: "#f8f5fc"
  lines: "#9384c4"
  path: "#fdf0d5"
  accent: "#d6388a"

middle: ground
material: blocks

backdrop:  # from the back to the front
  - {edge: mountains, color: "#c6bdf0", at: horizon, height: 68%}
  - {edge: battlements, color: "#d8d2e4", at: horizon, height: 40%}
  - {edge: hills, color: "#b2e08a", at: horizon, height: 10%}
  - {edge: hills, color: "#a5d97c", at: 50%, height: 26%}
  - {edge: bushes, color: "#8bcd69", at: foot, height: 16%}

border:  # those of 100% or more stand at the back
  - {picture: cypress, size: 145%}
  - {picture: oak, size: 140%}
  - {picture: willow, size: 135%}
  - {picture: rose-bush, size: 74%}
  - {picture: shrub, size: 80%}
  - {picture: bush, size: 74%}
  - {picture: meadow-flowers, size: 46%}
  - {picture: tall-grass, size: 52%}

props:  # the earlier ones get the best places
  - {picture: castle, where: horizon, size: 96%, most: 1}
  - {picture: sun, where: sky, size: 58%, most: 1}
  - {picture: cloud, where: sky, size: 66%, most: 2}
  - {picture: birds, where: sky, size: 40%, most: 1}
  - {picture: well, where: middle, size: 84%, most: 1}
  - {picture: log, where: middle, size: 62%, most: 1}
  - {picture: roses, where: middle, size: 42%, most: 2}
  - {picture: toadstools, where: middle, size: 32%, most: 1}

specks:
  - {shape: grass, color: "#72b650", where: middle}
  - {shape: grass, color: "#5fa844", where: foot}

heroes:
  - hero: {picture: dragon, size: 118%}
    goal: chest
    caption:
      en: Lead the dragon to the treasure.
      de: Führe den Drachen zum Schatz.
      es: Lleva al dragón hasta el tesoro.
      fr: Conduis le dragon jusqu’au trésor.
      it: Porta il drago fino al tesoro.
      lt: Nuvesk drakoną prie lobio.
      nl: Breng de draak naar de schat.
      pl: Zaprowadź smoka do skarbu.
      pt: Leve o dragão até o tesouro.
      sr: Одведи змаја до блага.
      uk: Проведи дракона до скарбу.
  - hero: {picture: horse, size: 118%}
    goal: {picture: castle, size: 180%}
    caption:
      en: Ride the horse to the castle.
      de: Reite mit dem Pferd zur Burg.
      es: Cabalga hasta el castillo.
      fr: Mène le cheval jusqu’au château.
      it: Porta il cavallo fino al castello.
      lt: Nujok žirgu į pilį.
      nl: Rijd met het paard naar het kasteel.
      pl: Dojedź konno do zamku.
      pt: Leve o cavalo até o castelo.
      sr: Одјаши коња до замка.
      uk: Проведи коня до замку.
  - hero: {picture: owl, size: 72%}
    goal: {picture: tower, size: 200%}
    caption:
      en: Take the owl home to the tower.
      de: Bring die Eule heim zum Turm.
      es: Lleva al búho hasta la torre.
      fr: Ramène le hibou à la tour.
      it: Riporta il gufo alla torre.
      lt: Parvesk pelėdą į bokštą.
      nl: Breng de uil naar de toren.
      pl: Odprowadź sowę do wieży.
      pt: Leve a coruja até a torre.
      sr: Одведи сову до куле.
      uk: Проведи сову до вежі.
  - hero: {picture: kitten, size: 80%}
    goal: {picture: crown, size: 85%}
    caption:
      en: Help the cat find the crown.
      de: Hilf der Katze, die Krone zu finden.
      es: Ayuda al gato a encontrar la corona.
      fr: Aide le chat à trouver la couronne.
      it: Aiuta il gatto a trovare la corona.
      lt: Padėk katinui rasti karūną.
      nl: Help de kat de kroon te vinden.
      pl: Pomóż kotu znaleźć koronę.
      pt: Ajude o gato a encontrar a coroa.
      sr: Помози мачку да пронађе круну.
      uk: Допоможи котові знайти корону.

picture_heroes:  # for picture mazes only
  - hero: {picture: flying-dragon, size: 115%, flies: true}
    goal: {picture: gem, size: 95%}
    caption:
      en: Help the little dragon find the jewel.
      de: Hilf dem kleinen Drachen, den Edelstein zu finden.
      es: Ayuda al dragoncito a encontrar la joya.
      fr: Aide le petit dragon à trouver le joyau.
      it: Aiuta il draghetto a trovare la gemma.
      lt: Padėk drakoniukui rasti brangakmenį.
      nl: Help het draakje de edelsteen te vinden.
      pl: Pomóż smokowi znaleźć klejnot.
      pt: Ajude o dragãozinho a achar a joia.
      sr: Помози змајчету да пронађе драгуљ.
      uk: Допоможи дракончикові знайти самоцвіт.
