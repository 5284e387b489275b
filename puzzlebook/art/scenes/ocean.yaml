# The ocean scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#e3f6ff"
  floor: "#e6f8ff"
  lines: "#f07f8a"
  path: "#fff4d6"
  accent: "#f0553f"

middle: open
material: hedge

backdrop:  # from the back to the front
  - {edge: waves, color: "#9fe0f7", at: horizon, height: 4%}
  - {edge: waves, color: "#8ad5f3", at: 30%, height: 12%}
  - {edge: waves, color: "#74c8ee", at: 62%, height: 14%}
  - {edge: bushes, color: "#66bce8", at: 80%, height: 70%}
  - {edge: bushes, color: "#58b0e0", at: 96%, height: 56%}
  - {edge: valley, color: "#f6e2ae", at: foot, height: 70%}

border:  # those of 100% or more stand at the back
  - {picture: giant-kelp, size: 280%}
  - {picture: tall-seaweed, size: 230%}
  - {picture: reef-tower, size: 120%}
  - {picture: kelp, size: 96%}
  - {picture: seaweed, size: 84%}
  - {picture: coral, size: 74%}
  - {picture: reef-rock, size: 80%}
  - {picture: fan-coral, size: 70%}
  - {picture: sponges, size: 62%}
  - {picture: brain-coral, size: 58%}
  - {picture: anemone, size: 52%}

props:  # the earlier ones get the best places
  - {picture: sailboat, where: horizon, size: 72%, most: 1}
  - {picture: sun, where: sky, size: 50%, most: 1}
  - {picture: long-cloud, where: sky, size: 70%, most: 2}
  - {picture: birds, where: sky, size: 38%, most: 1}
  - {picture: chest, where: foot, size: 48%, most: 1}
  - {picture: crab, where: foot, size: 42%, most: 1}
  - {picture: starfish, where: foot, size: 38%, most: 1}
  - {picture: turtle, where: middle, size: 60%, most: 1}
  - {picture: shoal, where: middle, size: 64%, most: 2}
  - {picture: seahorse, where: middle, size: 38%, most: 1}

specks:
  - {shape: bubbles, color: "#ffffff", where: middle}
  - {shape: dots, color: "#dfc283", where: foot}

heroes:
  - hero: clownfish
    goal: yellow-fish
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
  - hero: {picture: dolphin, size: 130%}
    goal: {picture: turtle, size: 115%}
    caption:
      en: Swim with the dolphin to the turtle.
      de: Schwimm mit dem Delfin zur Schildkröte.
      es: Nada con el delfín hasta la tortuga.
      fr: Nage avec le dauphin jusqu’à la tortue.
      it: Nuota con il delfino fino alla tartaruga.
      lt: Nuplauk su delfinu pas vėžlį.
      nl: Zwem met de dolfijn naar de schildpad.
      pl: Popłyń z delfinem do żółwia.
      pt: Nade com o golfinho até a tartaruga.
      sr: Отпливај са делфином до корњаче.
      uk: Пливи з дельфіном до черепахи.
  - hero: {picture: shark, size: 130%}
    goal: {picture: octopus, size: 110%}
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
  - hero: {picture: pufferfish, size: 90%}
    goal: jellyfish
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

picture_heroes:  # for picture mazes only
  - hero: {picture: puffin, size: 110%, flies: true}
    goal: {picture: yellow-fish, size: 90%}
    caption:
      en: Help the puffin find the fish.
      de: Hilf dem Papageitaucher, den Fisch zu finden.
      es: Ayuda al frailecillo a encontrar el pez.
      fr: Aide le macareux à trouver le poisson.
      it: Aiuta la pulcinella di mare a trovare il pesce.
      lt: Padėk paukščiui rasti žuvytę.
      nl: Help de papegaaiduiker de vis te vinden.
      pl: Pomóż maskonurowi znaleźć rybkę.
      pt: Ajude o papagaio-do-mar a achar o peixe.
      sr: Помози птици да пронађе рибу.
      uk: Допоможи пташці знайти рибку.
  - hero: seahorse
    goal: jellyfish
    caption:
      en: Help the seahorse visit the jellyfish.
      de: Bring das Seepferdchen zur Qualle.
      es: Lleva al caballito de mar hasta la medusa.
      fr: Conduis l’hippocampe jusqu’à la méduse.
      it: Porta il cavalluccio marino dalla medusa.
      lt: Nuvesk jūrų arkliuką pas medūzą.
      nl: Breng het zeepaardje naar de kwal.
      pl: Zaprowadź konika morskiego do meduzy.
      pt: Leve o cavalo-marinho até a água-viva.
      sr: Одведи морског коњица до медузе.
      uk: Проведи морського коника до медузи.
