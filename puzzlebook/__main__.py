from puzzlebook.app.entry_point import main

main()
