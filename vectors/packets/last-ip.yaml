# Sequences of IP packets, each rebuilt from the one before.
format: 1
topic: packets
vectors:
  - id: packets/last-ip-example
    about: >-
      Compressed addresses keep the upper bits of a kernel address, across a packet with no address,
      until a PSB.
    rules: [IP-9, IP-3, IP-4]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 81 ff ff       # fup ffffffff81001000
      02 23                      # psbend
      2d 34 12                   # tip ffffffff81001234, low 16 bits
      01                         # tip.pgd, no address
      51 00 10 40 00             # tip.pge ffffffff00401000, low 32 bits
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      51 00 10 40 00             # tip.pge 401000, low 32 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=3 payload=0xffff81001000 ip=0xffffffff81001000
      psbend offset=0x19
      tip offset=0x1b ipbytes=1 payload=0x1234 ip=0xffffffff81001234
      tip.pgd offset=0x1e ipbytes=0
      tip.pge offset=0x1f ipbytes=2 payload=0x401000 ip=0xffffffff00401000
      tip.pgd offset=0x24 ipbytes=0
      psb offset=0x25
      psbend offset=0x35
      tip.pge offset=0x37 ipbytes=2 payload=0x401000 ip=0x401000

  - id: packets/last-ip-tip
    about: >-
      Each form of TIP replaces just its own bits of last IP, whether its top bit is set or clear.
    rules: [PKT-TIP-2, IP-1, IP-2, IP-7]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      cd ef cd ab 89 ef cd ab 00  # tip abcdef89abcdef, all 64 bits
      2d 23 81                   # tip abcdef89ab8123, low 16 bits
      2d dc 7e                   # tip abcdef89ab7edc, low 16 bits
      4d 10 32 54 f6             # tip abcdeff6543210, low 32 bits
      4d ef cd ab 09             # tip abcdef09abcdef, low 32 bits
      8d bc 9a 78 56 34 92       # tip ab923456789abc, low 48 bits
      8d 43 65 87 a9 cb 6d       # tip ab6dcba9876543, low 48 bits
      6d 65 87 a9 cb ed 7f       # tip 7fedcba98765, sign-extended
      6d 01 89 67 45 23 81       # tip ffff812345678901, sign-extended
      8d 01 89 67 45 23 01       # tip ffff012345678901, low 48 bits
      cd 34 12 00 00 00 00 00 00  # tip 1234, all 64 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=3 payload=0x1000 ip=0x1000
      psbend offset=0x19
      tip offset=0x1b ipbytes=6 payload=0xabcdef89abcdef ip=0xabcdef89abcdef
      tip offset=0x24 ipbytes=1 payload=0x8123 ip=0xabcdef89ab8123
      tip offset=0x27 ipbytes=1 payload=0x7edc ip=0xabcdef89ab7edc
      tip offset=0x2a ipbytes=2 payload=0xf6543210 ip=0xabcdeff6543210
      tip offset=0x2f ipbytes=2 payload=0x9abcdef ip=0xabcdef09abcdef
      tip offset=0x34 ipbytes=4 payload=0x923456789abc ip=0xab923456789abc
      tip offset=0x3b ipbytes=4 payload=0x6dcba9876543 ip=0xab6dcba9876543
      tip offset=0x42 ipbytes=3 payload=0x7fedcba98765 ip=0x7fedcba98765
      tip offset=0x49 ipbytes=3 payload=0x812345678901 ip=0xffff812345678901
      tip offset=0x50 ipbytes=4 payload=0x12345678901 ip=0xffff012345678901
      tip offset=0x57 ipbytes=6 payload=0x1234 ip=0x1234

  - id: packets/last-ip-pge
    about: >-
      Each form of TIP.PGE replaces just its own bits of last IP, whether its top bit is set or
      clear.
    rules: [PKT-TIP-2, IP-1, IP-2, IP-7]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
      d1 ef cd ab 89 ef cd ab 00  # tip.pge abcdef89abcdef, all 64 bits
      01                         # tip.pgd, no address
      31 23 81                   # tip.pge abcdef89ab8123, low 16 bits
      01                         # tip.pgd, no address
      31 dc 7e                   # tip.pge abcdef89ab7edc, low 16 bits
      01                         # tip.pgd, no address
      51 10 32 54 f6             # tip.pge abcdeff6543210, low 32 bits
      01                         # tip.pgd, no address
      51 ef cd ab 09             # tip.pge abcdef09abcdef, low 32 bits
      01                         # tip.pgd, no address
      91 bc 9a 78 56 34 92       # tip.pge ab923456789abc, low 48 bits
      01                         # tip.pgd, no address
      91 43 65 87 a9 cb 6d       # tip.pge ab6dcba9876543, low 48 bits
      01                         # tip.pgd, no address
      71 65 87 a9 cb ed 7f       # tip.pge 7fedcba98765, sign-extended
      01                         # tip.pgd, no address
      71 01 89 67 45 23 81       # tip.pge ffff812345678901, sign-extended
      01                         # tip.pgd, no address
      91 01 89 67 45 23 01       # tip.pge ffff012345678901, low 48 bits
      01                         # tip.pgd, no address
      d1 34 12 00 00 00 00 00 00  # tip.pge 1234, all 64 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=3 payload=0x1000 ip=0x1000
      psbend offset=0x19
      tip.pgd offset=0x1b ipbytes=0
      tip.pge offset=0x1c ipbytes=6 payload=0xabcdef89abcdef ip=0xabcdef89abcdef
      tip.pgd offset=0x25 ipbytes=0
      tip.pge offset=0x26 ipbytes=1 payload=0x8123 ip=0xabcdef89ab8123
      tip.pgd offset=0x29 ipbytes=0
      tip.pge offset=0x2a ipbytes=1 payload=0x7edc ip=0xabcdef89ab7edc
      tip.pgd offset=0x2d ipbytes=0
      tip.pge offset=0x2e ipbytes=2 payload=0xf6543210 ip=0xabcdeff6543210
      tip.pgd offset=0x33 ipbytes=0
      tip.pge offset=0x34 ipbytes=2 payload=0x9abcdef ip=0xabcdef09abcdef
      tip.pgd offset=0x39 ipbytes=0
      tip.pge offset=0x3a ipbytes=4 payload=0x923456789abc ip=0xab923456789abc
      tip.pgd offset=0x41 ipbytes=0
      tip.pge offset=0x42 ipbytes=4 payload=0x6dcba9876543 ip=0xab6dcba9876543
      tip.pgd offset=0x49 ipbytes=0
      tip.pge offset=0x4a ipbytes=3 payload=0x7fedcba98765 ip=0x7fedcba98765
      tip.pgd offset=0x51 ipbytes=0
      tip.pge offset=0x52 ipbytes=3 payload=0x812345678901 ip=0xffff812345678901
      tip.pgd offset=0x59 ipbytes=0
      tip.pge offset=0x5a ipbytes=4 payload=0x12345678901 ip=0xffff012345678901
      tip.pgd offset=0x61 ipbytes=0
      tip.pge offset=0x62 ipbytes=6 payload=0x1234 ip=0x1234

  - id: packets/last-ip-pgd
    about: >-
      Each form of TIP.PGD replaces just its own bits of last IP, whether its top bit is set or
      clear.
    rules: [PKT-TIP-2, IP-1, IP-2, IP-7]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      c1 ef cd ab 89 ef cd ab 00  # tip.pgd abcdef89abcdef, all 64 bits
      31 fe dc                   # tip.pge abcdef89abdcfe, low 16 bits
      21 23 81                   # tip.pgd abcdef89ab8123, low 16 bits
      31 32 90                   # tip.pge abcdef89ab9032, low 16 bits
      21 dc 7e                   # tip.pgd abcdef89ab7edc, low 16 bits
      31 cd 6f                   # tip.pge abcdef89ab6fcd, low 16 bits
      41 10 32 54 f6             # tip.pgd abcdeff6543210, low 32 bits
      31 01 23                   # tip.pge abcdeff6542301, low 16 bits
      41 ef cd ab 09             # tip.pgd abcdef09abcdef, low 32 bits
      31 fe dc                   # tip.pge abcdef09abdcfe, low 16 bits
      81 bc 9a 78 56 34 92       # tip.pgd ab923456789abc, low 48 bits
      31 ad 8b                   # tip.pge ab923456788bad, low 16 bits
      81 43 65 87 a9 cb 6d       # tip.pgd ab6dcba9876543, low 48 bits
      31 52 74                   # tip.pge ab6dcba9877452, low 16 bits
      61 65 87 a9 cb ed 7f       # tip.pgd 7fedcba98765, sign-extended
      31 74 96                   # tip.pge 7fedcba99674, low 16 bits
      61 01 89 67 45 23 81       # tip.pgd ffff812345678901, sign-extended
      31 10 98                   # tip.pge ffff812345679810, low 16 bits
      81 01 89 67 45 23 01       # tip.pgd ffff012345678901, low 48 bits
      31 10 98                   # tip.pge ffff012345679810, low 16 bits
      c1 34 12 00 00 00 00 00 00  # tip.pgd 1234, all 64 bits
      31 25 03                   # tip.pge 325, low 16 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=3 payload=0x1000 ip=0x1000
      psbend offset=0x19
      tip.pgd offset=0x1b ipbytes=6 payload=0xabcdef89abcdef ip=0xabcdef89abcdef
      tip.pge offset=0x24 ipbytes=1 payload=0xdcfe ip=0xabcdef89abdcfe
      tip.pgd offset=0x27 ipbytes=1 payload=0x8123 ip=0xabcdef89ab8123
      tip.pge offset=0x2a ipbytes=1 payload=0x9032 ip=0xabcdef89ab9032
      tip.pgd offset=0x2d ipbytes=1 payload=0x7edc ip=0xabcdef89ab7edc
      tip.pge offset=0x30 ipbytes=1 payload=0x6fcd ip=0xabcdef89ab6fcd
      tip.pgd offset=0x33 ipbytes=2 payload=0xf6543210 ip=0xabcdeff6543210
      tip.pge offset=0x38 ipbytes=1 payload=0x2301 ip=0xabcdeff6542301
      tip.pgd offset=0x3b ipbytes=2 payload=0x9abcdef ip=0xabcdef09abcdef
      tip.pge offset=0x40 ipbytes=1 payload=0xdcfe ip=0xabcdef09abdcfe
      tip.pgd offset=0x43 ipbytes=4 payload=0x923456789abc ip=0xab923456789abc
      tip.pge offset=0x4a ipbytes=1 payload=0x8bad ip=0xab923456788bad
      tip.pgd offset=0x4d ipbytes=4 payload=0x6dcba9876543 ip=0xab6dcba9876543
      tip.pge offset=0x54 ipbytes=1 payload=0x7452 ip=0xab6dcba9877452
      tip.pgd offset=0x57 ipbytes=3 payload=0x7fedcba98765 ip=0x7fedcba98765
      tip.pge offset=0x5e ipbytes=1 payload=0x9674 ip=0x7fedcba99674
      tip.pgd offset=0x61 ipbytes=3 payload=0x812345678901 ip=0xffff812345678901
      tip.pge offset=0x68 ipbytes=1 payload=0x9810 ip=0xffff812345679810
      tip.pgd offset=0x6b ipbytes=4 payload=0x12345678901 ip=0xffff012345678901
      tip.pge offset=0x72 ipbytes=1 payload=0x9810 ip=0xffff012345679810
      tip.pgd offset=0x75 ipbytes=6 payload=0x1234 ip=0x1234
      tip.pge offset=0x7e ipbytes=1 payload=0x325 ip=0x325

  - id: packets/last-ip-fup
    about: >-
      Each form of FUP replaces just its own bits of last IP, whether its top bit is set or clear.
    rules: [PKT-TIP-2, IP-1, IP-2, IP-7]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      dd ef cd ab 89 ef cd ab 00  # fup abcdef89abcdef, all 64 bits
      2d fe dc                   # tip abcdef89abdcfe, low 16 bits
      3d 23 81                   # fup abcdef89ab8123, low 16 bits
      2d 32 90                   # tip abcdef89ab9032, low 16 bits
      3d dc 7e                   # fup abcdef89ab7edc, low 16 bits
      2d cd 6f                   # tip abcdef89ab6fcd, low 16 bits
      5d 10 32 54 f6             # fup abcdeff6543210, low 32 bits
      2d 01 23                   # tip abcdeff6542301, low 16 bits
      5d ef cd ab 09             # fup abcdef09abcdef, low 32 bits
      2d fe dc                   # tip abcdef09abdcfe, low 16 bits
      9d bc 9a 78 56 34 92       # fup ab923456789abc, low 48 bits
      2d ad 8b                   # tip ab923456788bad, low 16 bits
      9d 43 65 87 a9 cb 6d       # fup ab6dcba9876543, low 48 bits
      2d 52 74                   # tip ab6dcba9877452, low 16 bits
      7d 65 87 a9 cb ed 7f       # fup 7fedcba98765, sign-extended
      2d 74 96                   # tip 7fedcba99674, low 16 bits
      7d 01 89 67 45 23 81       # fup ffff812345678901, sign-extended
      2d 10 98                   # tip ffff812345679810, low 16 bits
      9d 01 89 67 45 23 01       # fup ffff012345678901, low 48 bits
      2d 10 98                   # tip ffff012345679810, low 16 bits
      dd 34 12 00 00 00 00 00 00  # fup 1234, all 64 bits
      2d 25 03                   # tip 325, low 16 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=3 payload=0x1000 ip=0x1000
      psbend offset=0x19
      fup offset=0x1b ipbytes=6 payload=0xabcdef89abcdef ip=0xabcdef89abcdef
      tip offset=0x24 ipbytes=1 payload=0xdcfe ip=0xabcdef89abdcfe
      fup offset=0x27 ipbytes=1 payload=0x8123 ip=0xabcdef89ab8123
      tip offset=0x2a ipbytes=1 payload=0x9032 ip=0xabcdef89ab9032
      fup offset=0x2d ipbytes=1 payload=0x7edc ip=0xabcdef89ab7edc
      tip offset=0x30 ipbytes=1 payload=0x6fcd ip=0xabcdef89ab6fcd
      fup offset=0x33 ipbytes=2 payload=0xf6543210 ip=0xabcdeff6543210
      tip offset=0x38 ipbytes=1 payload=0x2301 ip=0xabcdeff6542301
      fup offset=0x3b ipbytes=2 payload=0x9abcdef ip=0xabcdef09abcdef
      tip offset=0x40 ipbytes=1 payload=0xdcfe ip=0xabcdef09abdcfe
      fup offset=0x43 ipbytes=4 payload=0x923456789abc ip=0xab923456789abc
      tip offset=0x4a ipbytes=1 payload=0x8bad ip=0xab923456788bad
      fup offset=0x4d ipbytes=4 payload=0x6dcba9876543 ip=0xab6dcba9876543
      tip offset=0x54 ipbytes=1 payload=0x7452 ip=0xab6dcba9877452
      fup offset=0x57 ipbytes=3 payload=0x7fedcba98765 ip=0x7fedcba98765
      tip offset=0x5e ipbytes=1 payload=0x9674 ip=0x7fedcba99674
      fup offset=0x61 ipbytes=3 payload=0x812345678901 ip=0xffff812345678901
      tip offset=0x68 ipbytes=1 payload=0x9810 ip=0xffff812345679810
      fup offset=0x6b ipbytes=4 payload=0x12345678901 ip=0xffff012345678901
      tip offset=0x72 ipbytes=1 payload=0x9810 ip=0xffff012345679810
      fup offset=0x75 ipbytes=6 payload=0x1234 ip=0x1234
      tip offset=0x7e ipbytes=1 payload=0x325 ip=0x325

  - id: packets/last-ip-after-psb-1
    about: IPBytes 1 works against zero, both after the first PSB and after a later one.
    rules: [IP-4, IP-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      3d 34 92                   # fup 9234, low 16 bits
      02 23                      # psbend
      6d 00 ff ff ff ff ff       # tip ffffffffffffff00
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 34 92                   # tip.pge 9234, low 16 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=1 payload=0x9234 ip=0x9234
      psbend offset=0x15
      tip offset=0x17 ipbytes=3 payload=0xffffffffff00 ip=0xffffffffffffff00
      tip.pgd offset=0x1e ipbytes=0
      psb offset=0x1f
      psbend offset=0x2f
      mode.exec offset=0x31 csl=1 csd=0
      tip.pge offset=0x33 ipbytes=1 payload=0x9234 ip=0x9234

  - id: packets/last-ip-after-psb-2
    about: IPBytes 2 works against zero, both after the first PSB and after a later one.
    rules: [IP-4, IP-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      5d 78 56 34 92             # fup 92345678, low 32 bits
      02 23                      # psbend
      6d 00 ff ff ff ff ff       # tip ffffffffffffff00
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      51 78 56 34 92             # tip.pge 92345678, low 32 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=2 payload=0x92345678 ip=0x92345678
      psbend offset=0x17
      tip offset=0x19 ipbytes=3 payload=0xffffffffff00 ip=0xffffffffffffff00
      tip.pgd offset=0x20 ipbytes=0
      psb offset=0x21
      psbend offset=0x31
      mode.exec offset=0x33 csl=1 csd=0
      tip.pge offset=0x35 ipbytes=2 payload=0x92345678 ip=0x92345678

  - id: packets/last-ip-after-psb-4
    about: IPBytes 4 works against zero, both after the first PSB and after a later one.
    rules: [IP-4, IP-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      9d bc 9a 78 56 34 92       # fup 923456789abc, low 48 bits
      02 23                      # psbend
      6d 00 ff ff ff ff ff       # tip ffffffffffffff00
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      91 bc 9a 78 56 34 92       # tip.pge 923456789abc, low 48 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=4 payload=0x923456789abc ip=0x923456789abc
      psbend offset=0x19
      tip offset=0x1b ipbytes=3 payload=0xffffffffff00 ip=0xffffffffffffff00
      tip.pgd offset=0x22 ipbytes=0
      psb offset=0x23
      psbend offset=0x33
      mode.exec offset=0x35 csl=1 csd=0
      tip.pge offset=0x37 ipbytes=4 payload=0x923456789abc ip=0x923456789abc

  - id: packets/last-ip-other-packets
    about: Packets without an address, and PSBEND, leave last IP as it was.
    rules: [IP-5, IP-3]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 23 81 ff ff       # fup ffffffff81231000
      02 23                      # psbend
      0c                         # tnt TN
      02 a3 05 00 00 00 00 00    # tnt NT
      02 03 09 00                # cbr 9
      02 43 00 05 00 00 00 00    # pip 5000
      02 c8 07 00 00 00 00       # vmcs 7000
      02 c3 88 88 77 66 55 44 33 22 11  # mnt
      99 01                      # mode.exec 64-bit
      2d 00 20                   # tip ffffffff81232000, low 16 bits
      01                         # tip.pgd, no address
      00                         # pad
      31 00 30                   # tip.pge ffffffff81233000, low 16 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=3 payload=0xffff81231000 ip=0xffffffff81231000
      psbend offset=0x19
      tnt offset=0x1b outcomes=TN
      tnt offset=0x1c outcomes=NT
      cbr offset=0x24 ratio=9
      pip offset=0x28 cr3=0x5000 nr=0
      vmcs offset=0x30 pointer=0x7000
      mnt offset=0x37 payload=0x1122334455667788
      mode.exec offset=0x42 csl=1 csd=0
      tip offset=0x44 ipbytes=1 payload=0x2000 ip=0xffffffff81232000
      tip.pgd offset=0x47 ipbytes=0
      tip.pge offset=0x49 ipbytes=1 payload=0x3000 ip=0xffffffff81233000

  - id: packets/last-ip-over-ovf
    about: >-
      Last IP is kept across an overflow. Intel's decoder resets it, and no real trace decides.
    rules: [IP-6, DIS-10]
    level: recommended
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 23 81 ff ff       # fup ffffffff81231000
      02 23                      # psbend
      02 f3                      # ovf
      3d 00 20                   # fup ffffffff81232000, low 16 bits
    packets: |
      psb offset=0x0
      mode.exec offset=0x10 csl=1 csd=0
      fup offset=0x12 ipbytes=3 payload=0xffff81231000 ip=0xffffffff81231000
      psbend offset=0x19
      ovf offset=0x1b
      fup offset=0x1d ipbytes=1 payload=0x2000 ip=0xffffffff81232000
