from puzzlebook.cli import main

main()
