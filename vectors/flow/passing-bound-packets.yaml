# Packets that belong to an instruction but do not steer the flow. Their payloads read as TNTs and a
# TNT follows each, so a wrong size derails the flow.
format: 1
topic: flow
vectors:
  - id: skipped/pip-in-flow
    about: PIP between two TNTs leaves the flow as it is.
    rules: [PKT-PIP-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 22 d8                   # 1003: mov cr3, rax
          74 01                      # 1006: jz 1009
          90                         # 1008: nop
          0f 05                      # 1009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 43 00 60 60 60 60 60    # pip 6060606060000
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      pip cr3=0x6060606060000 nr=0
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      disabled

  - id: skipped/vmcs-in-flow
    about: VMCS between two TNTs leaves the flow as it is.
    rules: [PKT-VMCS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f c7 30                   # 1003: vmptrld [rax]
          74 01                      # 1006: jz 1009
          90                         # 1008: nop
          0f 05                      # 1009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 c8 06 06 06 06 06       # vmcs 606060606000
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      vmcs pointer=0x606060606000
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      disabled

  - id: skipped/ptw-4-in-flow
    about: A four-byte PTW between two TNTs leaves the flow as it is.
    rules: [PKT-PTW-1]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          f3 0f ae e0                # 1003: ptwrite eax
          74 01                      # 1007: jz 100a
          90                         # 1009: nop
          0f 05                      # 100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 12 06 06 06 06          # ptw 6060606
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      ptw payload=0x6060606
      insn ip=0x1007
      insn ip=0x1009
      insn ip=0x100a
      disabled

  - id: skipped/ptw-8-in-flow
    about: An eight-byte PTW between two TNTs leaves the flow as it is.
    rules: [PKT-PTW-1]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          f3 48 0f ae e0             # 1003: ptwrite rax
          74 01                      # 1008: jz 100b
          90                         # 100a: nop
          0f 05                      # 100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 32 06 06 06 06 06 06 06 06  # ptw 606060606060606
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      ptw payload=0x606060606060606
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100b
      disabled

  - id: skipped/sleep-in-flow
    about: A sleep from MWAIT to PWRX between two TNTs leaves the flow as it is.
    rules: [PKT-MWAIT-1, PKT-PWRE-1, PKT-PWRX-1]
    level: required
    needs: [flow, power]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          0f 01 c9                   # 1003: mwait
          74 01                      # 1006: jz 1009
          90                         # 1008: nop
          0f 05                      # 1009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 c2 06 06 06 06 05 06 06 06  # mwait, reserved bits set
      02 22 00 06                # pwre state 0, sub-state 6
      02 e2                      # exstop, IP bit set
      3d 06 10                   # fup 1006, low 16 bits
      02 a2 06 01 06 06 06       # pwrx, reserved bytes set
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      mwait hints=6 ext=1
      pwre cstate=0 substate=6
      exstop ip=0x1006
      pwrx last=0 deepest=6 wake=1
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      disabled

  - id: skipped/block-in-flow
    about: A block, after which 04 is a TNT again, between two TNTs leaves the flow as it is.
    rules: [BLK-2, PKT-BIP-1, PKT-BEP-1]
    level: required
    needs: [flow, blocks]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 63 04                   # bbp type 4, 8-byte items
      04 06 06 06 06 06 06 06 06  # bip 0
      02 b3                      # bep, IP bit set
      3d 04 10                   # fup 1004, low 16 bits
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      bip type=4 id=0 payload=0x606060606060606 ip=0x1004
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1007
      disabled

  - id: skipped/trig-3-in-flow
    about: A TRIG without a count between two TNTs leaves the flow as it is.
    rules: [PKT-TRIG-1, DIS-8]
    level: recommended
    needs: [flow, trig]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      d9 00 06                   # trig
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      trig trbv=6
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1007
      disabled

  - id: skipped/trig-5-in-flow
    about: A TRIG with a count between two TNTs leaves the flow as it is.
    rules: [PKT-TRIG-1, DIS-8]
    level: recommended
    needs: [flow, trig]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      d9 40 06 01 00             # trig, one instruction on
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      trig trbv=6
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1007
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
