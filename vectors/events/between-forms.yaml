# Packets between those of the flow, in orders that the families do not make.
format: 1
topic: events
vectors:
  - id: between/cbr-after-branch
    about: A CBR after a TIP, a TNT or a TIP.PGE does not report that branch again.
    rules: [TIME-10, INS-5]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          75 01                        # 401003: jnz 401006
          f4                           # 401005: hlt
          ff d0                        # 401006: call rax
          90                           # 401008: nop
          01 d8                        # 401009: add eax, ebx
          0f 05                        # 40100b: syscall
          c3                           # 40100d: ret
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 03 15 00                  # cbr 21
      0e                           # tnt TT
      02 03 16 00                  # cbr 22
      2d 0d 10                     # tip 40100d
      02 03 17 00                  # cbr 23
      2d 08 10                     # tip 401008
      02 03 18 00                  # cbr 24
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      cbr ratio=21
      insn ip=0x401000
      insn ip=0x401003
      cbr ratio=22
      insn ip=0x401006
      cbr ratio=23
      insn ip=0x40100d
      cbr ratio=24
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: between/all-before-async-tip
    about: PAD, CYC, MTC, PIP and MODE.Exec all lie between one FUP and its TIP.
    rules: [FUP-17, FUP-16]
    level: required
    needs: [flow, timing]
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
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      6b                           # cyc 13
      00                           # pad
      02 43 00 09 00 00 00 00      # pip 9000
      59 25                        # mtc 25
      6b                           # cyc 13
      99 01                        # mode.exec 64-bit
      00                           # pad
      37 0c                        # cyc 198
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      mode.exec bits=64
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/pip-before-async-pgd
    about: A PIP lies between a FUP and its TIP.PGD.
    rules: [FUP-16, EN-6]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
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
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      02 43 00 09 00 00 00 00      # pip 9000
      21 00 30                     # tip.pgd 403000
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      disabled ip=0x401001 to=0x403000
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/vmcs-before-async-tip
    about: A VMCS packet lies between a FUP and its TIP.
    rules: [FUP-16, VMCS-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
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
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      02 c8 07 00 00 00 00         # vmcs 7000
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      vmcs pointer=0x7000
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: between/vmcs-while-disabled
    about: VMCS packets come while tracing is disabled.
    rules: [EN-3, VMCS-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs 7000
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 c8 08 00 00 00 00         # vmcs 8000
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      vmcs pointer=0x8000
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: between/same-cbr-before-async-fup
    about: A CBR that repeats the ratio comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, TIME-10]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 03 18 00                  # cbr ratio=24
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=0
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/vmcs-before-async-fup
    about: The VMCS of a VMPTRLD comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, VMCS-1]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f c7 30                 # 1000: vmptrld [rax]
          90                       # 1003: nop
          f4                       # 1004: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs pointer=0x7000
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      vmcs pointer=0x7000
      insn ip=0x1003
      async ip=0x1004 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: skipped/cbr-after-each-branch
    about: A change of frequency after a branch does not repeat or lose that branch.
    rules: [TIME-10, PKT-CBR-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 0a 00                # cbr 10
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 03 0b 00                # cbr 11
      04                         # tnt N
      02 03 0c 00                # cbr 12
      2d 00 20                   # tip 2000, low 16 bits
      02 03 0d 00                # cbr 13
      3d 01 20                   # fup 2001, low 16 bits
      2d 00 30                   # tip 3000, low 16 bits
      02 03 0e 00                # cbr 14
      01                         # tip.pgd, no address
      02 03 0f 00                # cbr 15
      31 00 30                   # tip.pge 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=10
      insn ip=0x1000
      cbr ratio=11
      insn ip=0x1003
      cbr ratio=12
      insn ip=0x1005
      insn ip=0x1006
      cbr ratio=13
      insn ip=0x2000
      async ip=0x2001 to=0x3000
      cbr ratio=14
      insn ip=0x3000
      disabled
      cbr ratio=15
      enabled ip=0x3000
      insn ip=0x3000
      disabled

  - id: skipped/80000-packets
    about: However many packets stand between two TNTs, they need no room in the decoder.
    rules: [TIME-10, PKT-GEN-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 09 00                # cbr 9
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 03 09 00 * 80000        # cbr 9
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=9
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
