# Reserved bits are set in a trace with flow. The events keep their fields.
format: 1
vectors:
  - id: power/hardware-entry
    about: >-
      Hardware chooses a sleep state. The PWRE has its HW bit set, and the reserved bits beside it.
    rules: [PWR-2, PKT-PWRE-1, PKT-GEN-3]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 ff 21                  # pwre by hardware, state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 04 10                     # fup 401004
      02 a2 23 08 00 00 00         # pwrx last 2, deepest 3, woken by hardware
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      mwait hints=0x21 ext=1 ip=0x401004
      pwre hw=1 cstate=2 substate=1
      exstop ipbit=1 ip=0x401004
      pwrx last=2 deepest=3 wake=8
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: power/reserved-bits
    about: The reserved bits of MODE.Exec, MWAIT, PWRX and CBR are set in a sleep and an interrupt.
    rules: [PKT-GEN-3, PWR-1]
    level: recommended
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c9                     # 401001: mwait
          01 d8                        # 401004: add eax, ebx
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c2 21 ff ff ff fd ff ff ff  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 04 10                     # fup 401004
      02 03 15 ff                  # cbr 21
      02 a2 23 f1 ff ff ff         # pwrx last 2, deepest 3
      3d 04 10                     # fup 401004
      99 19                        # mode.exec 64-bit
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      mwait hints=0x21 ext=1 ip=0x401004
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401004
      cbr ratio=21
      pwrx last=2 deepest=3 wake=1
      mode.exec bits=64
      async ip=0x401004 to=0x401006
      insn ip=0x401006
      disabled
