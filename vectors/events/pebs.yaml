format: 1
topic: events
vectors:
  - id: pebs/basic
    about: A block with the three basic items binds to the FUP that its BEP owns.
    rules: [BLK-6, BLK-5, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 11 20 30 40 50 60 70 84   # bip item 0
      0c 12 21 31 40 50 60 70 84   # bip item 1
      14 13 22 32 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=4 id=0 payload=0x8470605040302011 ip=0x401003
      bip type=4 id=1 payload=0x8470605040312112 ip=0x401003
      bip type=4 id=2 payload=0x8470605040322213 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/registers
    about: A block with all 18 registers binds to the FUP that its BEP owns.
    rules: [BLK-6, BLK-5, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 01                     # bbp type 1, 8-byte items
      04 11 20 30 40 50 60 70 81   # bip item 0
      0c 12 21 31 40 50 60 70 81   # bip item 1
      14 13 22 32 40 50 60 70 81   # bip item 2
      1c 14 23 33 40 50 60 70 81   # bip item 3
      24 15 24 34 40 50 60 70 81   # bip item 4
      2c 16 25 35 40 50 60 70 81   # bip item 5
      34 17 26 36 40 50 60 70 81   # bip item 6
      3c 18 27 37 40 50 60 70 81   # bip item 7
      44 19 28 38 40 50 60 70 81   # bip item 8
      4c 1a 29 39 40 50 60 70 81   # bip item 9
      54 1b 2a 3a 40 50 60 70 81   # bip item 10
      5c 1c 2b 3b 40 50 60 70 81   # bip item 11
      64 1d 2c 3c 40 50 60 70 81   # bip item 12
      6c 1e 2d 3d 40 50 60 70 81   # bip item 13
      74 1f 2e 3e 40 50 60 70 81   # bip item 14
      7c 20 2f 3f 40 50 60 70 81   # bip item 15
      84 21 30 40 40 50 60 70 81   # bip item 16
      8c 22 31 41 40 50 60 70 81   # bip item 17
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=1 id=0 payload=0x8170605040302011 ip=0x401003
      bip type=1 id=1 payload=0x8170605040312112 ip=0x401003
      bip type=1 id=2 payload=0x8170605040322213 ip=0x401003
      bip type=1 id=3 payload=0x8170605040332314 ip=0x401003
      bip type=1 id=4 payload=0x8170605040342415 ip=0x401003
      bip type=1 id=5 payload=0x8170605040352516 ip=0x401003
      bip type=1 id=6 payload=0x8170605040362617 ip=0x401003
      bip type=1 id=7 payload=0x8170605040372718 ip=0x401003
      bip type=1 id=8 payload=0x8170605040382819 ip=0x401003
      bip type=1 id=9 payload=0x817060504039291a ip=0x401003
      bip type=1 id=10 payload=0x81706050403a2a1b ip=0x401003
      bip type=1 id=11 payload=0x81706050403b2b1c ip=0x401003
      bip type=1 id=12 payload=0x81706050403c2c1d ip=0x401003
      bip type=1 id=13 payload=0x81706050403d2d1e ip=0x401003
      bip type=1 id=14 payload=0x81706050403e2e1f ip=0x401003
      bip type=1 id=15 payload=0x81706050403f2f20 ip=0x401003
      bip type=1 id=16 payload=0x8170605040403021 ip=0x401003
      bip type=1 id=17 payload=0x8170605040413122 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/some-registers
    about: A block with RIP, RSP and R15 only binds to the FUP that its BEP owns.
    rules: [BLK-6, BLK-5, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 01                     # bbp type 1, 8-byte items
      0c 12 21 31 40 50 60 70 81   # bip item 1
      34 17 26 36 40 50 60 70 81   # bip item 6
      8c 22 31 41 40 50 60 70 81   # bip item 17
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=1 id=1 payload=0x8170605040312112 ip=0x401003
      bip type=1 id=6 payload=0x8170605040362617 ip=0x401003
      bip type=1 id=17 payload=0x8170605040413122 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/memory
    about: A block with the four memory items binds to the FUP that its BEP owns.
    rules: [BLK-6, BLK-5, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 05                     # bbp type 5, 8-byte items
      04 11 20 30 40 50 60 70 85   # bip item 0
      0c 12 21 31 40 50 60 70 85   # bip item 1
      14 13 22 32 40 50 60 70 85   # bip item 2
      1c 14 23 33 40 50 60 70 85   # bip item 3
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=5 id=0 payload=0x8570605040302011 ip=0x401003
      bip type=5 id=1 payload=0x8570605040312112 ip=0x401003
      bip type=5 id=2 payload=0x8570605040322213 ip=0x401003
      bip type=5 id=3 payload=0x8570605040332314 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/lbr-0
    about: A block with the first 32 LBR items binds to the FUP that its BEP owns.
    rules: [BLK-6, BLK-5, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 08                     # bbp type 8, 8-byte items
      04 11 20 30 40 50 60 70 88   # bip item 0
      0c 12 21 31 40 50 60 70 88   # bip item 1
      14 13 22 32 40 50 60 70 88   # bip item 2
      1c 14 23 33 40 50 60 70 88   # bip item 3
      24 15 24 34 40 50 60 70 88   # bip item 4
      2c 16 25 35 40 50 60 70 88   # bip item 5
      34 17 26 36 40 50 60 70 88   # bip item 6
      3c 18 27 37 40 50 60 70 88   # bip item 7
      44 19 28 38 40 50 60 70 88   # bip item 8
      4c 1a 29 39 40 50 60 70 88   # bip item 9
      54 1b 2a 3a 40 50 60 70 88   # bip item 10
      5c 1c 2b 3b 40 50 60 70 88   # bip item 11
      64 1d 2c 3c 40 50 60 70 88   # bip item 12
      6c 1e 2d 3d 40 50 60 70 88   # bip item 13
      74 1f 2e 3e 40 50 60 70 88   # bip item 14
      7c 20 2f 3f 40 50 60 70 88   # bip item 15
      84 21 30 40 40 50 60 70 88   # bip item 16
      8c 22 31 41 40 50 60 70 88   # bip item 17
      94 23 32 42 40 50 60 70 88   # bip item 18
      9c 24 33 43 40 50 60 70 88   # bip item 19
      a4 25 34 44 40 50 60 70 88   # bip item 20
      ac 26 35 45 40 50 60 70 88   # bip item 21
      b4 27 36 46 40 50 60 70 88   # bip item 22
      bc 28 37 47 40 50 60 70 88   # bip item 23
      c4 29 38 48 40 50 60 70 88   # bip item 24
      cc 2a 39 49 40 50 60 70 88   # bip item 25
      d4 2b 3a 4a 40 50 60 70 88   # bip item 26
      dc 2c 3b 4b 40 50 60 70 88   # bip item 27
      e4 2d 3c 4c 40 50 60 70 88   # bip item 28
      ec 2e 3d 4d 40 50 60 70 88   # bip item 29
      f4 2f 3e 4e 40 50 60 70 88   # bip item 30
      fc 30 3f 4f 40 50 60 70 88   # bip item 31
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=8 id=0 payload=0x8870605040302011 ip=0x401003
      bip type=8 id=1 payload=0x8870605040312112 ip=0x401003
      bip type=8 id=2 payload=0x8870605040322213 ip=0x401003
      bip type=8 id=3 payload=0x8870605040332314 ip=0x401003
      bip type=8 id=4 payload=0x8870605040342415 ip=0x401003
      bip type=8 id=5 payload=0x8870605040352516 ip=0x401003
      bip type=8 id=6 payload=0x8870605040362617 ip=0x401003
      bip type=8 id=7 payload=0x8870605040372718 ip=0x401003
      bip type=8 id=8 payload=0x8870605040382819 ip=0x401003
      bip type=8 id=9 payload=0x887060504039291a ip=0x401003
      bip type=8 id=10 payload=0x88706050403a2a1b ip=0x401003
      bip type=8 id=11 payload=0x88706050403b2b1c ip=0x401003
      bip type=8 id=12 payload=0x88706050403c2c1d ip=0x401003
      bip type=8 id=13 payload=0x88706050403d2d1e ip=0x401003
      bip type=8 id=14 payload=0x88706050403e2e1f ip=0x401003
      bip type=8 id=15 payload=0x88706050403f2f20 ip=0x401003
      bip type=8 id=16 payload=0x8870605040403021 ip=0x401003
      bip type=8 id=17 payload=0x8870605040413122 ip=0x401003
      bip type=8 id=18 payload=0x8870605040423223 ip=0x401003
      bip type=8 id=19 payload=0x8870605040433324 ip=0x401003
      bip type=8 id=20 payload=0x8870605040443425 ip=0x401003
      bip type=8 id=21 payload=0x8870605040453526 ip=0x401003
      bip type=8 id=22 payload=0x8870605040463627 ip=0x401003
      bip type=8 id=23 payload=0x8870605040473728 ip=0x401003
      bip type=8 id=24 payload=0x8870605040483829 ip=0x401003
      bip type=8 id=25 payload=0x887060504049392a ip=0x401003
      bip type=8 id=26 payload=0x88706050404a3a2b ip=0x401003
      bip type=8 id=27 payload=0x88706050404b3b2c ip=0x401003
      bip type=8 id=28 payload=0x88706050404c3c2d ip=0x401003
      bip type=8 id=29 payload=0x88706050404d3d2e ip=0x401003
      bip type=8 id=30 payload=0x88706050404e3e2f ip=0x401003
      bip type=8 id=31 payload=0x88706050404f3f30 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/lbr-1
    about: A block with items of the second LBR type binds to the FUP that its BEP owns.
    rules: [BLK-6, BLK-5, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 09                     # bbp type 9, 8-byte items
      04 11 20 30 40 50 60 70 89   # bip item 0
      0c 12 21 31 40 50 60 70 89   # bip item 1
      fc 30 3f 4f 40 50 60 70 89   # bip item 31
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=9 id=0 payload=0x8970605040302011 ip=0x401003
      bip type=9 id=1 payload=0x8970605040312112 ip=0x401003
      bip type=9 id=31 payload=0x89706050404f3f30 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/lbr-2
    about: A block with items of the third LBR type binds to the FUP that its BEP owns.
    rules: [BLK-6, BLK-5, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 0a                     # bbp type a, 8-byte items
      04 11 20 30 40 50 60 70 8a   # bip item 0
      14 13 22 32 40 50 60 70 8a   # bip item 2
      fc 30 3f 4f 40 50 60 70 8a   # bip item 31
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=10 id=0 payload=0x8a70605040302011 ip=0x401003
      bip type=10 id=2 payload=0x8a70605040322213 ip=0x401003
      bip type=10 id=31 payload=0x8a706050404f3f30 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/xmm
    about: A block with all 32 XMM quadwords binds to the FUP that its BEP owns.
    rules: [BLK-6, BLK-5, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 10                     # bbp type 10, 8-byte items
      04 11 20 30 40 50 60 70 90   # bip item 0
      0c 12 21 31 40 50 60 70 90   # bip item 1
      14 13 22 32 40 50 60 70 90   # bip item 2
      1c 14 23 33 40 50 60 70 90   # bip item 3
      24 15 24 34 40 50 60 70 90   # bip item 4
      2c 16 25 35 40 50 60 70 90   # bip item 5
      34 17 26 36 40 50 60 70 90   # bip item 6
      3c 18 27 37 40 50 60 70 90   # bip item 7
      44 19 28 38 40 50 60 70 90   # bip item 8
      4c 1a 29 39 40 50 60 70 90   # bip item 9
      54 1b 2a 3a 40 50 60 70 90   # bip item 10
      5c 1c 2b 3b 40 50 60 70 90   # bip item 11
      64 1d 2c 3c 40 50 60 70 90   # bip item 12
      6c 1e 2d 3d 40 50 60 70 90   # bip item 13
      74 1f 2e 3e 40 50 60 70 90   # bip item 14
      7c 20 2f 3f 40 50 60 70 90   # bip item 15
      84 21 30 40 40 50 60 70 90   # bip item 16
      8c 22 31 41 40 50 60 70 90   # bip item 17
      94 23 32 42 40 50 60 70 90   # bip item 18
      9c 24 33 43 40 50 60 70 90   # bip item 19
      a4 25 34 44 40 50 60 70 90   # bip item 20
      ac 26 35 45 40 50 60 70 90   # bip item 21
      b4 27 36 46 40 50 60 70 90   # bip item 22
      bc 28 37 47 40 50 60 70 90   # bip item 23
      c4 29 38 48 40 50 60 70 90   # bip item 24
      cc 2a 39 49 40 50 60 70 90   # bip item 25
      d4 2b 3a 4a 40 50 60 70 90   # bip item 26
      dc 2c 3b 4b 40 50 60 70 90   # bip item 27
      e4 2d 3c 4c 40 50 60 70 90   # bip item 28
      ec 2e 3d 4d 40 50 60 70 90   # bip item 29
      f4 2f 3e 4e 40 50 60 70 90   # bip item 30
      fc 30 3f 4f 40 50 60 70 90   # bip item 31
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=16 id=0 payload=0x9070605040302011 ip=0x401003
      bip type=16 id=1 payload=0x9070605040312112 ip=0x401003
      bip type=16 id=2 payload=0x9070605040322213 ip=0x401003
      bip type=16 id=3 payload=0x9070605040332314 ip=0x401003
      bip type=16 id=4 payload=0x9070605040342415 ip=0x401003
      bip type=16 id=5 payload=0x9070605040352516 ip=0x401003
      bip type=16 id=6 payload=0x9070605040362617 ip=0x401003
      bip type=16 id=7 payload=0x9070605040372718 ip=0x401003
      bip type=16 id=8 payload=0x9070605040382819 ip=0x401003
      bip type=16 id=9 payload=0x907060504039291a ip=0x401003
      bip type=16 id=10 payload=0x90706050403a2a1b ip=0x401003
      bip type=16 id=11 payload=0x90706050403b2b1c ip=0x401003
      bip type=16 id=12 payload=0x90706050403c2c1d ip=0x401003
      bip type=16 id=13 payload=0x90706050403d2d1e ip=0x401003
      bip type=16 id=14 payload=0x90706050403e2e1f ip=0x401003
      bip type=16 id=15 payload=0x90706050403f2f20 ip=0x401003
      bip type=16 id=16 payload=0x9070605040403021 ip=0x401003
      bip type=16 id=17 payload=0x9070605040413122 ip=0x401003
      bip type=16 id=18 payload=0x9070605040423223 ip=0x401003
      bip type=16 id=19 payload=0x9070605040433324 ip=0x401003
      bip type=16 id=20 payload=0x9070605040443425 ip=0x401003
      bip type=16 id=21 payload=0x9070605040453526 ip=0x401003
      bip type=16 id=22 payload=0x9070605040463627 ip=0x401003
      bip type=16 id=23 payload=0x9070605040473728 ip=0x401003
      bip type=16 id=24 payload=0x9070605040483829 ip=0x401003
      bip type=16 id=25 payload=0x907060504049392a ip=0x401003
      bip type=16 id=26 payload=0x90706050404a3a2b ip=0x401003
      bip type=16 id=27 payload=0x90706050404b3b2c ip=0x401003
      bip type=16 id=28 payload=0x90706050404c3c2d ip=0x401003
      bip type=16 id=29 payload=0x90706050404d3d2e ip=0x401003
      bip type=16 id=30 payload=0x90706050404e3e2f ip=0x401003
      bip type=16 id=31 payload=0x90706050404f3f30 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/four-byte-items
    about: Four-byte items are not sign-extended.
    rules: [BLK-6, BLK-5]
    level: required
    needs: [flow, code32, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [eax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp eax
          0f 34                        # 401007: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      02 63 81                     # bbp type 1, 4-byte items
      04 46 02 00 00               # bip item 0
      14 98 ba dc fe               # bip item 2
      4c 01 00 00 80               # bip item 9
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=1 id=0 payload=0x246 ip=0x401003
      bip type=1 id=2 payload=0xfedcba98 ip=0x401003
      bip type=1 id=9 payload=0x80000001 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/several-blocks
    about: Blocks of both item sizes before one BEP describe one event.
    rules: [BLK-5, BLK-1]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 81                     # bbp type 1, 4-byte items
      04 11 20 30 41               # bip item 0
      14 13 22 32 41               # bip item 2
      02 63 04                     # bbp type 4, 8-byte items
      04 11 20 30 40 50 60 70 84   # bip item 0
      0c 12 21 31 40 50 60 70 84   # bip item 1
      14 13 22 32 40 50 60 70 84   # bip item 2
      02 63 85                     # bbp type 5, 4-byte items
      0c 12 21 31 45               # bip item 1
      14 13 22 32 45               # bip item 2
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=1 id=0 payload=0x41302011 ip=0x401003
      bip type=1 id=2 payload=0x41322213 ip=0x401003
      bip type=4 id=0 payload=0x8470605040302011 ip=0x401003
      bip type=4 id=1 payload=0x8470605040312112 ip=0x401003
      bip type=4 id=2 payload=0x8470605040322213 ip=0x401003
      bip type=5 id=1 payload=0x45312112 ip=0x401003
      bip type=5 id=2 payload=0x45322213 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/empty
    about: A block with no items still has a BEP that owns a FUP.
    rules: [BLK-1, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/two-events
    about: The items of one event are not carried into the next.
    rules: [BLK-5]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          90                           # 401003: nop
          90                           # 401004: nop
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 01                     # bbp type 1, 8-byte items
      14 13 22 32 40 50 60 70 81   # bip item 2
      1c 14 23 33 40 50 60 70 81   # bip item 3
      02 63 04                     # bbp type 4, 8-byte items
      04 11 20 30 40 50 60 70 84   # bip item 0
      0c 12 21 31 40 50 60 70 84   # bip item 1
      14 13 22 32 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 01 10                     # fup 401001
      02 63 04                     # bbp type 4, 8-byte items
      0c 5b 5a 00 00 00 00 00 00   # bip item 1
      02 b3                        # bep, FUP follows
      3d 05 10                     # fup 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      bip type=1 id=2 payload=0x8170605040322213 ip=0x401001
      bip type=1 id=3 payload=0x8170605040332314 ip=0x401001
      bip type=4 id=0 payload=0x8470605040302011 ip=0x401001
      bip type=4 id=1 payload=0x8470605040312112 ip=0x401001
      bip type=4 id=2 payload=0x8470605040322213 ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401004
      bip type=4 id=1 payload=0x5a5b ip=0x401005
      insn ip=0x401005
      disabled

  - id: pebs/tnt-after-bep
    about: The byte 04 is a TNT before the block, a BIP inside it and a TNT after it.
    rules: [BLK-2, BLK-5]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 04                        # 401000: jz 401006
          90                           # 401002: nop
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      04                           # tnt N
      02 63 04                     # bbp type 4, 8-byte items
      04 11 20 30 40 50 60 70 84   # bip item 0
      02 b3                        # bep, FUP follows
      3d 02 10                     # fup 401002
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      bip type=4 id=0 payload=0x8470605040302011 ip=0x401002
      insn ip=0x401002
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401006
      disabled

  - id: pebs/on-turn-3
    about: A sample on the third turn of a loop.
    rules: [FUP-8, FUP-2]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          ff c9                        # 401003: dec ecx
          75 f9                        # 401005: jnz 401000
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0e                           # tnt TT
      02 63 04                     # bbp type 4, 8-byte items
      04 11 20 30 40 50 60 70 84   # bip item 0
      0c 12 21 31 40 50 60 70 84   # bip item 1
      14 13 22 32 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      0c                           # tnt TN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      bip type=4 id=0 payload=0x8470605040302011 ip=0x401003
      bip type=4 id=1 payload=0x8470605040312112 ip=0x401003
      bip type=4 id=2 payload=0x8470605040322213 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/after-direct-branches
    about: The walk to the FUP of a BEP passes a jump and a call.
    rules: [FUP-8, FUP-2]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb 08                        # 401001: jmp 40100b
          01 d8                        # 401003: add eax, ebx
          90                           # 401005: nop
          83 f9 07                     # 401006: cmp ecx, 7
          0f 05                        # 401009: syscall
          90                           # 40100b: nop
          e8 f2 ff ff ff               # 40100c: call 401003
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 11 20 30 40 50 60 70 84   # bip item 0
      0c 12 21 31 40 50 60 70 84   # bip item 1
      14 13 22 32 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 06 10                     # fup 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x401003
      insn ip=0x401005
      bip type=4 id=0 payload=0x8470605040302011 ip=0x401006
      bip type=4 id=1 payload=0x8470605040312112 ip=0x401006
      bip type=4 id=2 payload=0x8470605040322213 ip=0x401006
      insn ip=0x401006
      insn ip=0x401009
      disabled

  - id: pebs/then-interrupt
    about: The FUP after the one that a BEP owns starts a transfer.
    rules: [FUP-8, FUP-3]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 11 20 30 40 50 60 70 84   # bip item 0
      0c 12 21 31 40 50 60 70 84   # bip item 1
      14 13 22 32 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      3d 03 10                     # fup 401003
      4d 00 20 51 00               # tip 512000
      4d 03 10 40 00               # tip 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=4 id=0 payload=0x8470605040302011 ip=0x401003
      bip type=4 id=1 payload=0x8470605040312112 ip=0x401003
      bip type=4 id=2 payload=0x8470605040322213 ip=0x401003
      async ip=0x401003 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/out-of-context
    about: Out of context the BEP has IP clear and owns nothing.
    rules: [BLK-5, EN-3]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 11 20 30 40 50 60 70 84   # bip item 0
      0c 12 21 31 40 50 60 70 84   # bip item 1
      14 13 22 32 40 50 60 70 84   # bip item 2
      02 33                        # bep
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      bip type=4 id=0 payload=0x8470605040302011
      bip type=4 id=1 payload=0x8470605040312112
      bip type=4 id=2 payload=0x8470605040322213
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: pebs/out-of-range
    about: Outside the filter range the FUP of a BEP starts no walk.
    rules: [EN-3, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          01 d8                        # 401002: add eax, ebx
          0f 01 d5                     # 401004: xend
          90                           # 401007: nop
          0f 05                        # 401008: syscall
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f 05                        # 403001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 63 04                     # bbp type 4, 8-byte items
      04 11 20 30 40 50 60 70 84   # bip item 0
      0c 12 21 31 40 50 60 70 84   # bip item 1
      14 13 22 32 40 50 60 70 84   # bip item 2
      02 b3                        # bep, FUP follows
      3d 00 30                     # fup 403000
      31 07 10                     # tip.pge 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      bip type=4 id=0 payload=0x8470605040302011 ip=0x403000
      bip type=4 id=1 payload=0x8470605040312112 ip=0x403000
      bip type=4 id=2 payload=0x8470605040322213 ip=0x403000
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: pebs/pad-inside
    about: PAD between the items leaves the block open.
    rules: [BLK-3, BLK-5]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      00                           # pad
      04 01 10 40 00 00 00 00 00   # bip item 0
      00                           # pad
      0c 03 00 00 00 00 00 00 00   # bip item 1
      00                           # pad
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=4 id=0 payload=0x401001 ip=0x401003
      bip type=4 id=1 payload=0x3 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/mtc-inside
    about: MTC between the items leaves the block open.
    rules: [BLK-3, BLK-5]
    level: required
    needs: [flow, timing, blocks]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      59 25                        # mtc 25
      04 01 10 40 00 00 00 00 00   # bip item 0
      59 26                        # mtc 26
      0c 03 00 00 00 00 00 00 00   # bip item 1
      59 27                        # mtc 27
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      bip type=4 id=0 payload=0x401001 ip=0x401003
      bip type=4 id=1 payload=0x3 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/cyc-inside
    about: CYC between the items leaves the block open.
    rules: [BLK-3, BLK-5]
    level: required
    needs: [flow, timing, blocks]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      6b                           # cyc 13
      04 01 10 40 00 00 00 00 00   # bip item 0
      6b                           # cyc 13
      0c 03 00 00 00 00 00 00 00   # bip item 1
      6b                           # cyc 13
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      bip type=4 id=0 payload=0x401001 ip=0x401003
      bip type=4 id=1 payload=0x3 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/tsc-inside
    about: TSC and TMA between the items leaves the block open.
    rules: [BLK-3, BLK-5]
    level: required
    needs: [flow, timing, blocks]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      04 01 10 40 00 00 00 00 00   # bip item 0
      19 b1 71 00 00 20 00 00      # tsc 20000071b1
      02 73 23 01 00 05 00         # tma 123, fast counter 5
      0c 03 00 00 00 00 00 00 00   # bip item 1
      19 15 72 00 00 20 00 00      # tsc 2000007215
      02 73 24 01 00 05 00         # tma 124, fast counter 5
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401001
      bip type=4 id=0 payload=0x401001 ip=0x401003
      bip type=4 id=1 payload=0x3 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/cbr-inside
    about: CBR between the items leaves the block open.
    rules: [BLK-3, BLK-5]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      02 03 21 00                  # cbr 33
      04 01 10 40 00 00 00 00 00   # bip item 0
      02 03 24 00                  # cbr 36
      0c 03 00 00 00 00 00 00 00   # bip item 1
      02 03 27 00                  # cbr 39
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      cbr ratio=33
      bip type=4 id=0 payload=0x401001 ip=0x401003
      cbr ratio=36
      bip type=4 id=1 payload=0x3 ip=0x401003
      cbr ratio=39
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/mnt-inside
    about: MNT between the items leaves the block open.
    rules: [BLK-3, BLK-5]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      04 01 10 40 00 00 00 00 00   # bip item 0
      02 c3 88 a2 99 06 23 f3 01 0d 1d  # mnt
      0c 03 00 00 00 00 00 00 00   # bip item 1
      02 c3 88 a3 99 06 23 f3 01 0d 1d  # mnt
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      mnt payload=0x1d0d01f3230699a1
      bip type=4 id=0 payload=0x401001 ip=0x401003
      mnt payload=0x1d0d01f3230699a2
      bip type=4 id=1 payload=0x3 ip=0x401003
      mnt payload=0x1d0d01f3230699a3
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/exstop-inside
    about: An EXSTOP and its FUP lie inside a block, and the BEP has its own FUP.
    rules: [BLK-3, FUP-7, FUP-8]
    level: required
    needs: [flow, power, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 01 10 40 00 00 00 00 00   # bip item 0
      02 e2                        # exstop, FUP follows
      3d 03 10                     # fup 401003
      0c 03 00 00 00 00 00 00 00   # bip item 1
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=4 id=0 payload=0x401001 ip=0x401003
      exstop ipbit=1 ip=0x401003
      bip type=4 id=1 payload=0x3 ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/reserved-type
    about: A block of a reserved type does not disturb the flow.
    rules: [BLK-6, BLK-5]
    level: recommended
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 1f                     # bbp type 1f, 8-byte items
      04 22 11 00 00 00 00 00 00   # bip item 0
      fc 44 33 00 00 00 00 00 00   # bip item 31
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      bip type=31 id=0 payload=0x1122 optional=1
      bip type=31 id=31 payload=0x3344 optional=1
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: pebs/overflow-inside
    about: An overflow ends a block, so the byte 04 after it is a TNT.
    rules: [OVF-5, BLK-1, BLK-5]
    level: required
    needs: [flow, overflow, blocks]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          74 01                        # 401007: jz 40100a
          90                           # 401009: nop
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 03 10 40 00 00 00 00 00   # bip item 0
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      bip type=4 id=0 payload=0x401003 optional=1
      ovf
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100a
      disabled

  - id: pebs/fup-missing
    about: A BEP with IP set is followed by a TIP.
    rules: [FUP-8]
    level: required
    needs: [flow, blocks, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 01 10 40 00 00 00 00 00   # bip item 0
      02 b3                        # bep, FUP follows
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: pebs/bep-alone
    about: A BEP comes with no block open.
    rules: [BLK-5]
    level: required
    needs: [flow, blocks, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 b3                        # bep, FUP follows
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: pebs/tip-inside
    about: A TIP comes inside a block.
    rules: [BLK-3]
    level: required
    needs: [flow, blocks, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          01 d8                        # 401003: add eax, ebx
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 01 10 40 00 00 00 00 00   # bip item 0
      2d 07 10                     # tip 401007
      02 33                        # bep
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: pebs/sleep-inside
    about: The processor sleeps and wakes between two items of a block.
    rules: [BLK-3, PWR-1]
    level: required
    needs: [flow, power, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 11 00 00 00 00 00 00 00   # bip item 0
      02 22 80 10                  # pwre
      02 e2                        # exstop, FUP follows
      7d 01 10 00 00 00 00         # fup 1001
      02 03 15 00                  # cbr 21
      02 a2 11 01 00 00 00         # pwrx
      0c 12 00 00 00 00 00 00 00   # bip item 1
      02 b3                        # bep, FUP follows
      7d 01 10 00 00 00 00         # fup 1001
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      bip type=4 id=0 payload=0x11 ip=0x1001
      pwre ip=0x1001
      exstop ipbit=1 ip=0x1001
      cbr ratio=21
      pwrx last=1 deepest=1 wake=1 ip=0x1001
      bip type=4 id=1 payload=0x12 ip=0x1001
      insn ip=0x1001
      insn ip=0x1003
      insn ip=0x1005
      disabled

  - id: pebs/trigger-inside
    about: A TRIG is not among the packets that a block excludes.
    rules: [BLK-3, PKT-TRIG-1]
    level: recommended
    needs: [flow, blocks, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 11 00 00 00 00 00 00 00   # bip item 0
      d9 00 01                     # trig
      0c 12 00 00 00 00 00 00 00   # bip item 1
      02 b3                        # bep, FUP follows
      7d 01 10 00 00 00 00         # fup 1001
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      trig trbv=1
      insn ip=0x1000
      bip type=4 id=0 payload=0x11 ip=0x1001
      bip type=4 id=1 payload=0x12 ip=0x1001
      insn ip=0x1001
      insn ip=0x1003
      insn ip=0x1005
      disabled

  - id: pebs/item-size-of-each-block
    about: Each block has its own item size, whatever the blocks around it have.
    rules: [PKT-BBP-1, BLK-5]
    level: required
    needs: [flow, events, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          90                       # 1002: nop
          90                       # 1003: nop
          90                       # 1004: nop
          90                       # 1005: nop
          90                       # 1006: nop
          0f 05                    # 1007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 63 81                     # bbp sz=1 type=1
      14 11 00 00 00               # bip id=2 payload=0x11
      02 63 04                     # bbp sz=0 type=4
      0c 22 00 00 00 00 00 00 00   # bip id=1 payload=0x22
      02 b3                        # bep ipbit=1
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      02 63 01                     # bbp sz=0 type=1
      14 33 00 00 00 33 00 00 00   # bip id=2 payload=0x3300000033
      02 63 84                     # bbp sz=1 type=4
      0c 44 00 00 00               # bip id=1 payload=0x44
      02 b3                        # bep ipbit=1
      7d 05 10 00 00 00 00         # fup ipbytes=3 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      bip type=1 id=2 payload=0x11 sz=1 ip=0x1001
      bip type=4 id=1 payload=0x22 sz=0 ip=0x1001
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1004
      bip type=1 id=2 payload=0x3300000033 sz=0 ip=0x1005
      bip type=4 id=1 payload=0x44 sz=1 ip=0x1005
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1007
      disabled
