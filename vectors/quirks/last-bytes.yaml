format: 1
vectors:
  - id: quirks/skl181-before-last-byte
    about: The packet after a CYC that lost its second byte is the last byte of the trace.
    rules: [ERR-SKL181]
    level: recommended
    needs: [packets, skl181]
    origin: rule
    config: {erratum: ["SKL181"]}
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      07                           # cyc cycles=4095 rule=ERR-SKL181
      01                           # tip.pgd, no address
    packets: |
      psb
      psbend
      cyc cycles=4095
      tip.pgd ipbytes=0

  - id: quirks/skz84-each-reserved-bit
    about: >-
      The lowest or the highest reserved bit of either byte is enough to mark a TMA as corrupt.
    rules: [ERR-SKZ84]
    level: recommended
    needs: [flow, timing, skz84]
    origin: rule
    config: {cpu: "6/85"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00      # tsc 1000
      02 73 00 00 00 00 02         # tma, corrupt
      06                           # junk: one byte too many
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 11 00 00 00 00 00      # tsc 1100
      02 73 00 00 00 00 80         # tma, corrupt
      06                           # junk: one byte too many
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 12 00 00 00 00 00      # tsc 1200
      02 73 00 00 02 00 00         # tma, corrupt
      06                           # junk: one byte too many
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 13 00 00 00 00 00      # tsc 1300
      02 73 00 00 80 00 00         # tma, corrupt
      06                           # junk: one byte too many
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled
