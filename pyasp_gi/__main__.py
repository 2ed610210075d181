from pyasp_gi.cli import main

main()
