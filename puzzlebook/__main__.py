from puzzlebook.app.cli import main

main()
