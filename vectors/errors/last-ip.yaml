# Last IP while a decoder looks for a place to go on. Code is missing or wrong at the first address;
# a decoder may wait for a PSB, but what it lists must have run.
format: 1
topic: errors
vectors:
  - id: last-ip/no-address-in-gap
    about: >-
      A TIP.PGD without an address does not set last IP during recovery either. A decoder that
      clears it there lists 1001, which never ran.
    rules: [IP-3, END-2, END-4]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x11001"
        bytes: |
          90                         # 11001: nop
          f4                         # 11002: hlt
      - at: "0x1001"
        bytes: |
          90                         # 1001: nop
          f4                         # 1002: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      5d 00 00 01 00             # fup 10000, low 32 bits
      02 23                      # psbend
      04                         # tnt N
      01                         # tip.pgd, no address
      31 01 10                   # tip.pge 11001, low 16 bits
      3d 02 10                   # fup 11002, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x10000
      error
      gap ip=0x11001 rule=IP-3

  - id: last-ip/no-address-after-wrong-code
    about: >-
      The image has a conditional branch where an indirect jump ran. The TIP.PGD met during recovery
      does not clear last IP, so 1002 must not be listed.
    rules: [IP-3, END-2, END-4]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x10000"
        bytes: |
          74 fe                      # 10000: jz 10000
      - at: "0x11000"
        bytes: |
          0f 05                      # 11000: syscall
          90                         # 11002: nop
          f4                         # 11003: hlt
      - at: "0x1002"
        bytes: |
          90                         # 1002: nop
          f4                         # 1003: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 00 01 00 00 00       # fup 10000
      02 23                      # psbend
      4d 00 10 01 00             # tip 11000, low 32 bits
      01                         # tip.pgd, no address
      31 02 10                   # tip.pge 11002, low 16 bits
      3d 03 10                   # fup 11003, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x10000
      error
      gap ip=0x11000
      gap ip=0x11002 rule=IP-3

  - id: last-ip/no-address-in-gap-kernel
    about: >-
      A kernel last IP survives a TIP.PGD without an address during recovery. The code at 81011001
      never ran.
    rules: [IP-3, END-2, END-4]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0xffffffff81011001"
        bytes: |
          90                         # ffffffff81011001: nop
          48 0f 07                   # ffffffff81011002: sysret
      - at: "0x81011001"
        bytes: |
          90                         # 81011001: nop
          0f 05                      # 81011002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 00 01 81 ff ff       # fup ffffffff81010000
      02 23                      # psbend
      04                         # tnt N
      01                         # tip.pgd, no address
      51 01 10 01 81             # tip.pge ffffffff81011001, low 32 bits
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0xffffffff81010000
      error
      gap ip=0xffffffff81011001 rule=IP-3
      gap ip=0xffffffff81011002 rule=IP-3

  - id: last-ip/pgd-address-in-gap
    about: >-
      A TIP.PGD's address sets last IP during recovery, but it is no place to resume: the code at
      22000 and 11001 never ran.
    rules: [IP-2, END-2, END-4]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x21001"
        bytes: |
          90                         # 21001: nop
          0f 05                      # 21002: syscall
      - at: "0x11001"
        bytes: |
          90                         # 11001: nop
          0f 05                      # 11002: syscall
      - at: "0x22000"
        bytes: |
          90                         # 22000: nop
          0f 05                      # 22001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      5d 00 00 01 00             # fup 10000, low 32 bits
      02 23                      # psbend
      04                         # tnt N
      41 00 20 02 00             # tip.pgd 22000, low 32 bits
      31 01 10                   # tip.pge 21001, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x10000
      error
      gap ip=0x21001 rule=IP-2
      gap ip=0x21002 rule=IP-2

  - id: last-ip/tip-in-gap
    about: A TIP into more missing code still sets last IP for the one after it.
    rules: [IP-2, END-2, END-4]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x21001"
        bytes: |
          90                         # 21001: nop
          0f 05                      # 21002: syscall
      - at: "0x11001"
        bytes: |
          90                         # 11001: nop
          0f 05                      # 11002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      5d 00 00 01 00             # fup 10000, low 32 bits
      02 23                      # psbend
      04                         # tnt N
      4d 00 00 02 00             # tip 20000, low 32 bits
      04                         # tnt N
      2d 01 10                   # tip 21001, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x10000
      error
      gap ip=0x20000 rule=IP-2
      gap ip=0x21001 rule=IP-2
      gap ip=0x21002 rule=IP-2

  - id: last-ip/tip-after-wrong-code
    about: >-
      The image has a conditional branch where an indirect jump ran. A decoder that resumes at the
      second TIP must do so at its address.
    rules: [IP-2, END-2, END-4]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x10000"
        bytes: |
          74 00                      # 10000: jz 10002
          90                         # 10002: nop
          0f 05                      # 10003: syscall
      - at: "0x11000"
        bytes: |
          ff e0                      # 11000: jmp rax
      - at: "0x22000"
        bytes: |
          74 01                      # 22000: jz 22003
          90                         # 22002: nop
          ff e0                      # 22003: jmp rax
          0f 05                      # 22005: syscall
      - at: "0x12005"
        bytes: |
          90                         # 12005: nop
          0f 05                      # 12006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 00 01 00 00 00       # fup 10000
      02 23                      # psbend
      2d 00 10                   # tip 11000, low 16 bits
      4d 00 20 02 00             # tip 22000, low 32 bits
      06                         # tnt T
      2d 05 20                   # tip 22005, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x10000
      error
      gap ip=0x11000 rule=IP-2
      gap ip=0x22000 rule=IP-2
      gap ip=0x22003 rule=IP-2
      gap ip=0x22005 rule=IP-2

  - id: last-ip/pgd-address-after-wrong-code
    about: >-
      The image has a conditional branch where an indirect jump ran. The TIP.PGD met during recovery
      sets last IP, so 13000 must not be listed.
    rules: [IP-2, END-2, END-4]
    level: recommended
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x10000"
        bytes: |
          74 00                      # 10000: jz 10002
          90                         # 10002: nop
          0f 05                      # 10003: syscall
      - at: "0x11000"
        bytes: |
          ff e0                      # 11000: jmp rax
      - at: "0x23000"
        bytes: |
          90                         # 23000: nop
          0f 05                      # 23001: syscall
      - at: "0x13000"
        bytes: |
          90                         # 13000: nop
          0f 05                      # 13001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 00 01 00 00 00       # fup 10000
      02 23                      # psbend
      2d 00 10                   # tip 11000, low 16 bits
      41 00 20 02 00             # tip.pgd 22000, low 32 bits
      31 00 30                   # tip.pge 23000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x10000
      error
      gap ip=0x11000
      gap ip=0x23000 rule=IP-2
      gap ip=0x23001 rule=IP-2

  - id: last-ip/psb-after-wrong-code
    about: >-
      The image has a conditional branch where an indirect jump ran. The PSB at which decoding
      resumes clears last IP.
    rules: [IP-4, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x10000"
        bytes: |
          74 00                      # 10000: jz 10002
          90                         # 10002: nop
          0f 05                      # 10003: syscall
      - at: "0x11000"
        bytes: |
          74 00                      # 11000: jz 11002
          74 00                      # 11002: jz 11004
          e9 f7 1f ff ff             # 11004: jmp 3000
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          74 01                      # 3001: jz 3004
          90                         # 3003: nop
          0f 05                      # 3004: syscall
      - at: "0x13000"
        bytes: |
          90                         # 13000: nop
          0f 05                      # 13001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 00 01 00 00 00       # fup 10000
      02 23                      # psbend
      2d 00 10                   # tip 11000, low 16 bits
      06                         # tnt T
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      3d 00 30                   # fup 3000, low 16 bits
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x10000
      error
      gap
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      disabled

  - id: last-ip/psb-in-gap
    about: A PSB met during recovery clears last IP as any other does.
    rules: [IP-4, END-2, PSB-7]
    level: required
    needs: [flow, recovery, errors]
    origin: rule
    image:
      - at: "0x1001"
        bytes: |
          90                         # 1001: nop
          0f 05                      # 1002: syscall
      - at: "0x11001"
        bytes: |
          90                         # 11001: nop
          0f 05                      # 11002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      5d 00 00 01 00             # fup 10000, low 32 bits
      02 23                      # psbend
      04                         # tnt N
      2d 00 01                   # tip 10100, low 16 bits
      04                         # tnt N
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 01 10                   # tip.pge 1001, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x10000
      error
      gap
      enabled ip=0x1001
      insn ip=0x1001
      insn ip=0x1002
      disabled
