# The ocean scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#e3f6ff"
  floor: "#e6f8ff"
  lines: "#2f8fd6"
  path: "#fff4d6"
  accent: "#f0553f"

middle: open

backdrop:  # from the back to the front
  - {edge: waves, color: "#9fe0f7", at: horizon, height: 4%}
  - {edge: waves, color: "#8ad5f3", at: 30%, height: 12%}
  - {edge: waves, color: "#74c8ee", at: 62%, height: 14%}
  - {edge: hills, color: "#5db5e3", at: 98%, height: 62%}
  - {edge: hills, color: "#f6e2ae", at: foot, height: 20%}

props:  # the earlier ones get the best places
  - {picture: ☀, where: sky, size: 50%, most: 1}
  - {picture: long-cloud, where: sky, size: 70%, most: 2}
  - {picture: sailboat, where: horizon, size: 56%, most: 1}
  - {picture: 🪸, where: foot, size: 80%, most: 2}
  - {picture: seaweed, where: foot, size: 84%, most: 4}
  - {picture: chest, where: foot, size: 48%, most: 1}
  - {picture: 🦀, where: foot, size: 42%, most: 1}
  - {picture: rock, where: foot, size: 54%, most: 1}
  - {picture: 🐚, where: foot, size: 28%, most: 2}
  - {picture: 🐟, where: middle, size: 44%, most: 4}
  - {picture: 🐠, where: middle, size: 42%, most: 3}
  - {picture: pufferfish, where: middle, size: 36%, most: 1}
  - {picture: 🐬, where: middle, size: 62%, most: 1}
  - {picture: 🐙, where: middle, size: 50%, most: 1}

specks:
  - {shape: bubbles, color: "#ffffff", where: middle}
  - {shape: dots, color: "#dfc283", where: foot}

heroes:
  - hero: 🐠
    goal: 🐟
    without: [pufferfish]
    caption:
      en: Help the fish find its friend.
      de: Hilf dem Fisch, seinen Freund zu finden.
      es: Ayuda al pez a encontrar a su amigo.
      fr: Aide le poisson à retrouver son ami.
      it: Aiuta il pesce a trovare il suo amico.
      lt: Padėk žuvytei rasti draugę.
      nl: Help de vis zijn vriendje te vinden.
      pl: Pomóż rybce znaleźć przyjaciółkę.
      pt: Ajude o peixe a encontrar o amigo.
      sr: Помози рибици да пронађе другарицу.
      uk: Допоможи рибці знайти подружку.
  - hero: 🐬
    goal: 🐋
    without: [🐳]
    caption:
      en: Swim with the dolphin to the whale.
      de: Schwimm mit dem Delfin zum Wal.
      es: Nada con el delfín hasta la ballena.
      fr: Nage avec le dauphin jusqu’à la baleine.
      it: Nuota con il delfino fino alla balena.
      lt: Nuplauk su delfinu pas banginį.
      nl: Zwem met de dolfijn naar de walvis.
      pl: Popłyń z delfinem do wieloryba.
      pt: Nade com o golfinho até a baleia.
      sr: Отпливај са делфином до кита.
      uk: Пливи з дельфіном до кита.
  - hero: 🦈
    goal: 🐙
    without: [🪼]
    caption:
      en: Help the shark visit the octopus.
      de: Führe den Hai zum Kraken.
      es: Lleva al tiburón hasta el pulpo.
      fr: Conduis le requin jusqu’à la pieuvre.
      it: Porta lo squalo dal polpo.
      lt: Nuvesk ryklį pas aštuonkojį.
      nl: Breng de haai naar de octopus.
      pl: Zaprowadź rekina do ośmiornicy.
      pt: Leve o tubarão até o polvo.
      sr: Одведи ајкулу до хоботнице.
      uk: Проведи акулу до восьминога.
  - hero: pufferfish
    goal: 🪼
    caption:
      en: Help the pufferfish visit the jellyfish.
      de: Hilf dem Kugelfisch, die Qualle zu besuchen.
      es: Ayuda al pez globo a visitar a la medusa.
      fr: Aide le poisson-globe à rejoindre la méduse.
      it: Aiuta il pesce palla a raggiungere la medusa.
      lt: Padėk žuvytei aplankyti medūzą.
      nl: Breng de kogelvis naar de kwal.
      pl: Pomóż rozdymce odwiedzić meduzę.
      pt: Ajude o baiacu a visitar a água-viva.
      sr: Помози рибици да посети медузу.
      uk: Допоможи рибці навідати медузу.
