# Some instructions take a packet of their own. Each is followed here by each kind of event, at the
# next instruction and farther on. The instruction must be finished once, and nothing of it may be
# left to claim the next packet.
format: 1
topic: events
vectors:
  - id: sites/mov-cr3-then-flow-at-once
    about: >-
      After a MOV to CR3 and its PIP, a branch, an interrupt, a disable or a PSB+ follows at once.
    rules: [PIP-1, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 22 d8                     # 401006: mov cr3, rax
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          0f 22 d8                     # 40100c: mov cr3, rax
          f4                           # 40100f: hlt
          0f 22 d8                     # 401010: mov cr3, rax
          f4                           # 401013: hlt
          0f 22 d8                     # 401014: mov cr3, rax
          f4                           # 401017: hlt
          0f 22 d8                     # 401018: mov cr3, rax
          74 01                        # 40101b: jz 40101e
          f4                           # 40101d: hlt
          0f 05                        # 40101e: syscall
          0f 22 d8                     # 401020: mov cr3, rax
          ff 28                        # 401023: jmp far [rax]
          0f 22 d8                     # 401025: mov cr3, rax
          74 01                        # 401028: jz 40102b
          f4                           # 40102a: hlt
          0f 22 d8                     # 40102b: mov cr3, rax
          74 01                        # 40102e: jz 401031
          f4                           # 401030: hlt
          0f 05                        # 401031: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      06                           # tnt T
      02 43 00 07 00 00 00 00      # pip 7000
      2d 0c 10                     # tip 40100c
      02 43 00 08 00 00 00 00      # pip 8000
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      02 43 00 09 00 00 00 00      # pip 9000
      3d 13 10                     # fup 401013
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 14 10                     # tip 401014
      02 43 00 0b 00 00 00 00      # pip b000
      3d 17 10                     # fup 401017
      01                           # tip.pgd, no address
      31 18 10                     # tip.pge 401018
      02 43 00 0c 00 00 00 00      # pip c000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 20 10                     # tip.pge 401020
      02 43 00 0e 00 00 00 00      # pip e000
      99 01                        # mode.exec 64-bit
      2d 25 10                     # tip 401025
      02 43 00 0f 00 00 00 00      # pip f000
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 43 00 10 00 00 00 00      # pip 10000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 10 00 00 00 00      # pip 10000
      99 01                        # mode.exec 64-bit
      7d 2e 10 40 00 00 00         # fup 40102e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      pip cr3=0x6000 nr=0
      insn ip=0x401003
      insn ip=0x401006
      pip cr3=0x7000 nr=0
      insn ip=0x401009
      insn ip=0x40100c
      pip cr3=0x8000 nr=0
      async ip=0x40100f to=0x401010
      insn ip=0x401010
      pip cr3=0x9000 nr=0
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x401013 to=0x401014
      insn ip=0x401014
      pip cr3=0xb000 nr=0
      disabled ip=0x401017
      enabled ip=0x401018
      insn ip=0x401018
      pip cr3=0xc000 nr=0
      insn ip=0x40101b
      insn ip=0x40101e
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x401020
      insn ip=0x401020
      pip cr3=0xe000 nr=0
      insn ip=0x401023
      mode.exec bits=64
      insn ip=0x401025
      pip cr3=0xf000 nr=0
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x401028
      insn ip=0x40102b
      pip cr3=0x10000 nr=0
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      insn ip=0x40102e
      insn ip=0x401031
      disabled

  - id: sites/mov-cr3-then-flow-later
    about: >-
      After a MOV to CR3 and its PIP, a branch, an interrupt, a disable or a PSB+ follows behind a
      jump to another section.
    rules: [PIP-1, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          e9 f8 0f 00 00               # 401003: jmp near 402000
          0f 22 d8                     # 401008: mov cr3, rax
          e9 f7 0f 00 00               # 40100b: jmp near 402007
          0f 22 d8                     # 401010: mov cr3, rax
          e9 f3 0f 00 00               # 401013: jmp near 40200b
          0f 22 d8                     # 401018: mov cr3, rax
          e9 ed 0f 00 00               # 40101b: jmp near 40200d
          0f 22 d8                     # 401020: mov cr3, rax
          e9 e7 0f 00 00               # 401023: jmp near 40200f
          0f 22 d8                     # 401028: mov cr3, rax
          e9 e1 0f 00 00               # 40102b: jmp near 402011
          0f 22 d8                     # 401030: mov cr3, rax
          e9 e3 0f 00 00               # 401033: jmp near 40201b
          0f 22 d8                     # 401038: mov cr3, rax
          e9 de 0f 00 00               # 40103b: jmp near 40201e
          0f 22 d8                     # 401040: mov cr3, rax
          e9 dd 0f 00 00               # 401043: jmp near 402025
          0f 05                        # 401048: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          0f 84 01 f0 ff ff            # 402001: jz near 401008
          90                           # 402007: nop
          ff e0                        # 402008: jmp rax
          f4                           # 40200a: hlt
          90                           # 40200b: nop
          f4                           # 40200c: hlt
          90                           # 40200d: nop
          f4                           # 40200e: hlt
          90                           # 40200f: nop
          f4                           # 402010: hlt
          90                           # 402011: nop
          0f 84 01 00 00 00            # 402012: jz near 402019
          f4                           # 402018: hlt
          0f 05                        # 402019: syscall
          90                           # 40201b: nop
          ff 28                        # 40201c: jmp far [rax]
          90                           # 40201e: nop
          0f 84 1b f0 ff ff            # 40201f: jz near 401040
          90                           # 402025: nop
          0f 84 1c f0 ff ff            # 402026: jz near 401048
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      06                           # tnt T
      02 43 00 07 00 00 00 00      # pip 7000
      2d 10 10                     # tip 401010
      02 43 00 08 00 00 00 00      # pip 8000
      3d 0c 20                     # fup 40200c
      2d 18 10                     # tip 401018
      02 43 00 09 00 00 00 00      # pip 9000
      3d 0e 20                     # fup 40200e
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 20 10                     # tip 401020
      02 43 00 0b 00 00 00 00      # pip b000
      3d 10 20                     # fup 402010
      01                           # tip.pgd, no address
      31 28 10                     # tip.pge 401028
      02 43 00 0c 00 00 00 00      # pip c000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 30 10                     # tip.pge 401030
      02 43 00 0e 00 00 00 00      # pip e000
      99 01                        # mode.exec 64-bit
      2d 38 10                     # tip 401038
      02 43 00 0f 00 00 00 00      # pip f000
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 43 00 10 00 00 00 00      # pip 10000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 10 00 00 00 00      # pip 10000
      99 01                        # mode.exec 64-bit
      7d 26 20 40 00 00 00         # fup 402026
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      pip cr3=0x6000 nr=0
      insn ip=0x401003
      insn ip=0x402000
      insn ip=0x402001
      insn ip=0x401008
      pip cr3=0x7000 nr=0
      insn ip=0x40100b
      insn ip=0x402007
      insn ip=0x402008
      insn ip=0x401010
      pip cr3=0x8000 nr=0
      insn ip=0x401013
      insn ip=0x40200b
      async ip=0x40200c to=0x401018
      insn ip=0x401018
      pip cr3=0x9000 nr=0
      insn ip=0x40101b
      insn ip=0x40200d
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x40200e to=0x401020
      insn ip=0x401020
      pip cr3=0xb000 nr=0
      insn ip=0x401023
      insn ip=0x40200f
      disabled ip=0x402010
      enabled ip=0x401028
      insn ip=0x401028
      pip cr3=0xc000 nr=0
      insn ip=0x40102b
      insn ip=0x402011
      insn ip=0x402012
      insn ip=0x402019
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x401030
      insn ip=0x401030
      pip cr3=0xe000 nr=0
      insn ip=0x401033
      insn ip=0x40201b
      insn ip=0x40201c
      mode.exec bits=64
      insn ip=0x401038
      pip cr3=0xf000 nr=0
      insn ip=0x40103b
      insn ip=0x40201e
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x40201f
      insn ip=0x401040
      pip cr3=0x10000 nr=0
      insn ip=0x401043
      insn ip=0x402025
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      insn ip=0x402026
      insn ip=0x401048
      disabled

  - id: sites/mov-cr3-then-bound-at-once
    about: >-
      After a MOV to CR3 and its PIP, a transaction, a pause or another such instruction follows at
      once.
    rules: [PIP-1, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          c7 f8 01 00 00 00            # 401003: xbegin 40100a
          f4                           # 401009: hlt
          0f 22 d8                     # 40100a: mov cr3, rax
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          0f 22 d8                     # 401010: mov cr3, rax
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f 22 d8                     # 401016: mov cr3, rax
          0f 22 d8                     # 401019: mov cr3, rax
          74 01                        # 40101c: jz 40101f
          f4                           # 40101e: hlt
          0f 22 d8                     # 40101f: mov cr3, rax
          0f c7 30                     # 401022: vmptrld [rax]
          74 01                        # 401025: jz 401028
          f4                           # 401027: hlt
          0f 22 d8                     # 401028: mov cr3, rax
          f3 0f ae e0                  # 40102b: ptwrite eax
          74 01                        # 40102f: jz 401032
          f4                           # 401031: hlt
          0f 22 d8                     # 401032: mov cr3, rax
          f3 0f ae e0                  # 401035: ptwrite eax
          74 01                        # 401039: jz 40103c
          f4                           # 40103b: hlt
          0f 22 d8                     # 40103c: mov cr3, rax
          ff 28                        # 40103f: jmp far [rax]
          f4                           # 401041: hlt
          74 01                        # 401042: jz 401045
          f4                           # 401044: hlt
          0f 05                        # 401045: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      99 21                        # mode.tsx inside
      3d 03 10                     # fup 401003
      99 22                        # mode.tsx aborted
      3d 09 10                     # fup 401009
      2d 0a 10                     # tip 40100a
      02 43 00 07 00 00 00 00      # pip 7000
      02 e2                        # exstop, FUP follows
      3d 0d 10                     # fup 40100d
      06                           # tnt T
      02 43 00 08 00 00 00 00      # pip 8000
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 13 10                     # fup 401013
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 43 00 09 00 00 00 00      # pip 9000
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 43 00 0b 00 00 00 00      # pip b000
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 43 00 0d 00 00 00 00      # pip d000
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 2b 10                     # fup 40102b
      06                           # tnt T
      02 43 00 0f 00 00 00 00      # pip f000
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 43 00 11 00 00 00 00      # pip 11000
      02 43 00 12 00 00 00 00      # pip 12000
      2d 42 10                     # tip 401042
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      pip cr3=0x6000 nr=0
      mode.tsx intx=1
      insn ip=0x401003
      mode.tsx intx=0
      async ip=0x401009 to=0x40100a abort=1
      insn ip=0x40100a
      pip cr3=0x7000 nr=0
      exstop ipbit=1 ip=0x40100d
      insn ip=0x40100d
      insn ip=0x401010
      pip cr3=0x8000 nr=0
      mwait hints=0x21 ext=1 ip=0x401013
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401013
      pwrx last=2 deepest=3 wake=1
      insn ip=0x401013
      insn ip=0x401016
      pip cr3=0x9000 nr=0
      insn ip=0x401019
      pip cr3=0xa000 nr=0
      insn ip=0x40101c
      insn ip=0x40101f
      pip cr3=0xb000 nr=0
      insn ip=0x401022
      vmcs pointer=0xc000
      insn ip=0x401025
      insn ip=0x401028
      pip cr3=0xd000 nr=0
      insn ip=0x40102b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x40102b
      insn ip=0x40102f
      insn ip=0x401032
      pip cr3=0xf000 nr=0
      insn ip=0x401035
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x401035
      insn ip=0x401039
      insn ip=0x40103c
      pip cr3=0x11000 nr=0
      insn ip=0x40103f
      pip cr3=0x12000 nr=0
      insn ip=0x401042
      insn ip=0x401045
      disabled

  - id: sites/mov-cr3-then-bound-later
    about: >-
      After a MOV to CR3 and its PIP, a transaction, a pause or another such instruction follows
      behind a jump to another section.
    rules: [PIP-1, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          e9 f8 0f 00 00               # 401003: jmp near 402000
          0f 22 d8                     # 401008: mov cr3, rax
          e9 f8 0f 00 00               # 40100b: jmp near 402008
          0f 22 d8                     # 401010: mov cr3, rax
          e9 f7 0f 00 00               # 401013: jmp near 40200f
          0f 22 d8                     # 401018: mov cr3, rax
          e9 f6 0f 00 00               # 40101b: jmp near 402016
          0f 22 d8                     # 401020: mov cr3, rax
          e9 f8 0f 00 00               # 401023: jmp near 402020
          0f 22 d8                     # 401028: mov cr3, rax
          e9 fa 0f 00 00               # 40102b: jmp near 40202a
          0f 22 d8                     # 401030: mov cr3, rax
          e9 fd 0f 00 00               # 401033: jmp near 402035
          0f 22 d8                     # 401038: mov cr3, rax
          e9 00 10 00 00               # 40103b: jmp near 402040
          0f 05                        # 401040: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          c7 f8 01 f0 ff ff            # 402001: xbegin 401008
          f4                           # 402007: hlt
          90                           # 402008: nop
          0f 84 01 f0 ff ff            # 402009: jz near 401010
          90                           # 40200f: nop
          0f 84 02 f0 ff ff            # 402010: jz near 401018
          90                           # 402016: nop
          0f 22 d8                     # 402017: mov cr3, rax
          0f 84 00 f0 ff ff            # 40201a: jz near 401020
          90                           # 402020: nop
          0f c7 30                     # 402021: vmptrld [rax]
          0f 84 fe ef ff ff            # 402024: jz near 401028
          90                           # 40202a: nop
          f3 0f ae e0                  # 40202b: ptwrite eax
          0f 84 fb ef ff ff            # 40202f: jz near 401030
          90                           # 402035: nop
          f3 0f ae e0                  # 402036: ptwrite eax
          0f 84 f8 ef ff ff            # 40203a: jz near 401038
          90                           # 402040: nop
          ff 28                        # 402041: jmp far [rax]
          f4                           # 402043: hlt
          0f 84 f6 ef ff ff            # 402044: jz near 401040
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      99 21                        # mode.tsx inside
      3d 01 20                     # fup 402001
      99 22                        # mode.tsx aborted
      3d 07 20                     # fup 402007
      2d 08 10                     # tip 401008
      02 43 00 07 00 00 00 00      # pip 7000
      02 e2                        # exstop, FUP follows
      3d 09 20                     # fup 402009
      06                           # tnt T
      02 43 00 08 00 00 00 00      # pip 8000
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 10 20                     # fup 402010
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 43 00 09 00 00 00 00      # pip 9000
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 43 00 0b 00 00 00 00      # pip b000
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 43 00 0d 00 00 00 00      # pip d000
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 2b 20                     # fup 40202b
      06                           # tnt T
      02 43 00 0f 00 00 00 00      # pip f000
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 43 00 11 00 00 00 00      # pip 11000
      02 43 00 12 00 00 00 00      # pip 12000
      2d 44 20                     # tip 402044
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      pip cr3=0x6000 nr=0
      insn ip=0x401003
      insn ip=0x402000
      mode.tsx intx=1
      insn ip=0x402001
      mode.tsx intx=0
      async ip=0x402007 to=0x401008 abort=1
      insn ip=0x401008
      pip cr3=0x7000 nr=0
      insn ip=0x40100b
      insn ip=0x402008
      exstop ipbit=1 ip=0x402009
      insn ip=0x402009
      insn ip=0x401010
      pip cr3=0x8000 nr=0
      insn ip=0x401013
      insn ip=0x40200f
      mwait hints=0x21 ext=1 ip=0x402010
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x402010
      pwrx last=2 deepest=3 wake=1
      insn ip=0x402010
      insn ip=0x401018
      pip cr3=0x9000 nr=0
      insn ip=0x40101b
      insn ip=0x402016
      insn ip=0x402017
      pip cr3=0xa000 nr=0
      insn ip=0x40201a
      insn ip=0x401020
      pip cr3=0xb000 nr=0
      insn ip=0x401023
      insn ip=0x402020
      insn ip=0x402021
      vmcs pointer=0xc000
      insn ip=0x402024
      insn ip=0x401028
      pip cr3=0xd000 nr=0
      insn ip=0x40102b
      insn ip=0x40202a
      insn ip=0x40202b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x40202b
      insn ip=0x40202f
      insn ip=0x401030
      pip cr3=0xf000 nr=0
      insn ip=0x401033
      insn ip=0x402035
      insn ip=0x402036
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x402036
      insn ip=0x40203a
      insn ip=0x401038
      pip cr3=0x11000 nr=0
      insn ip=0x40103b
      insn ip=0x402040
      insn ip=0x402041
      pip cr3=0x12000 nr=0
      insn ip=0x402044
      insn ip=0x401040
      disabled

  - id: sites/vmptrld-then-flow-at-once
    about: >-
      After a VMPTRLD and its VMCS, a branch, an interrupt, a disable or a PSB+ follows at once.
    rules: [VMCS-1, FUP-2]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f c7 30                     # 401000: vmptrld [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f c7 30                     # 401006: vmptrld [rax]
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          0f c7 30                     # 40100c: vmptrld [rax]
          f4                           # 40100f: hlt
          0f c7 30                     # 401010: vmptrld [rax]
          f4                           # 401013: hlt
          0f c7 30                     # 401014: vmptrld [rax]
          f4                           # 401017: hlt
          0f c7 30                     # 401018: vmptrld [rax]
          0f 05                        # 40101b: syscall
          0f c7 30                     # 40101d: vmptrld [rax]
          ff 28                        # 401020: jmp far [rax]
          0f c7 30                     # 401022: vmptrld [rax]
          74 01                        # 401025: jz 401028
          f4                           # 401027: hlt
          0f c7 30                     # 401028: vmptrld [rax]
          74 01                        # 40102b: jz 40102e
          f4                           # 40102d: hlt
          0f 05                        # 40102e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 06 00 00 00 00         # vmcs 6000
      06                           # tnt T
      02 c8 07 00 00 00 00         # vmcs 7000
      2d 0c 10                     # tip 40100c
      02 c8 08 00 00 00 00         # vmcs 8000
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      02 c8 09 00 00 00 00         # vmcs 9000
      3d 13 10                     # fup 401013
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 14 10                     # tip 401014
      02 c8 0b 00 00 00 00         # vmcs b000
      3d 17 10                     # fup 401017
      01                           # tip.pgd, no address
      31 18 10                     # tip.pge 401018
      02 c8 0c 00 00 00 00         # vmcs c000
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 1d 10                     # tip.pge 40101d
      02 c8 0e 00 00 00 00         # vmcs e000
      99 01                        # mode.exec 64-bit
      2d 22 10                     # tip 401022
      02 c8 0f 00 00 00 00         # vmcs f000
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 c8 10 00 00 00 00         # vmcs 10000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      7d 2b 10 40 00 00 00         # fup 40102b
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      vmcs pointer=0x6000
      insn ip=0x401003
      insn ip=0x401006
      vmcs pointer=0x7000
      insn ip=0x401009
      insn ip=0x40100c
      vmcs pointer=0x8000
      async ip=0x40100f to=0x401010
      insn ip=0x401010
      vmcs pointer=0x9000
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x401013 to=0x401014
      insn ip=0x401014
      vmcs pointer=0xb000
      disabled ip=0x401017
      enabled ip=0x401018
      insn ip=0x401018
      vmcs pointer=0xc000
      insn ip=0x40101b
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x40101d
      insn ip=0x40101d
      vmcs pointer=0xe000
      insn ip=0x401020
      mode.exec bits=64
      insn ip=0x401022
      vmcs pointer=0xf000
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x401025
      insn ip=0x401028
      vmcs pointer=0x10000
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      insn ip=0x40102b
      insn ip=0x40102e
      disabled

  - id: sites/vmptrld-then-flow-later
    about: >-
      After a VMPTRLD and its VMCS, a branch, an interrupt, a disable or a PSB+ follows behind a
      jump to another section.
    rules: [VMCS-1, FUP-2]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f c7 30                     # 401000: vmptrld [rax]
          e9 f8 0f 00 00               # 401003: jmp near 402000
          0f c7 30                     # 401008: vmptrld [rax]
          e9 f7 0f 00 00               # 40100b: jmp near 402007
          0f c7 30                     # 401010: vmptrld [rax]
          e9 f3 0f 00 00               # 401013: jmp near 40200b
          0f c7 30                     # 401018: vmptrld [rax]
          e9 ed 0f 00 00               # 40101b: jmp near 40200d
          0f c7 30                     # 401020: vmptrld [rax]
          e9 e7 0f 00 00               # 401023: jmp near 40200f
          0f c7 30                     # 401028: vmptrld [rax]
          e9 e1 0f 00 00               # 40102b: jmp near 402011
          0f c7 30                     # 401030: vmptrld [rax]
          e9 dc 0f 00 00               # 401033: jmp near 402014
          0f c7 30                     # 401038: vmptrld [rax]
          e9 d7 0f 00 00               # 40103b: jmp near 402017
          0f c7 30                     # 401040: vmptrld [rax]
          e9 d6 0f 00 00               # 401043: jmp near 40201e
          0f 05                        # 401048: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          0f 84 01 f0 ff ff            # 402001: jz near 401008
          90                           # 402007: nop
          ff e0                        # 402008: jmp rax
          f4                           # 40200a: hlt
          90                           # 40200b: nop
          f4                           # 40200c: hlt
          90                           # 40200d: nop
          f4                           # 40200e: hlt
          90                           # 40200f: nop
          f4                           # 402010: hlt
          90                           # 402011: nop
          0f 05                        # 402012: syscall
          90                           # 402014: nop
          ff 28                        # 402015: jmp far [rax]
          90                           # 402017: nop
          0f 84 22 f0 ff ff            # 402018: jz near 401040
          90                           # 40201e: nop
          0f 84 23 f0 ff ff            # 40201f: jz near 401048
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 06 00 00 00 00         # vmcs 6000
      06                           # tnt T
      02 c8 07 00 00 00 00         # vmcs 7000
      2d 10 10                     # tip 401010
      02 c8 08 00 00 00 00         # vmcs 8000
      3d 0c 20                     # fup 40200c
      2d 18 10                     # tip 401018
      02 c8 09 00 00 00 00         # vmcs 9000
      3d 0e 20                     # fup 40200e
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 20 10                     # tip 401020
      02 c8 0b 00 00 00 00         # vmcs b000
      3d 10 20                     # fup 402010
      01                           # tip.pgd, no address
      31 28 10                     # tip.pge 401028
      02 c8 0c 00 00 00 00         # vmcs c000
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 30 10                     # tip.pge 401030
      02 c8 0e 00 00 00 00         # vmcs e000
      99 01                        # mode.exec 64-bit
      2d 38 10                     # tip 401038
      02 c8 0f 00 00 00 00         # vmcs f000
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 c8 10 00 00 00 00         # vmcs 10000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      7d 1f 20 40 00 00 00         # fup 40201f
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      vmcs pointer=0x6000
      insn ip=0x401003
      insn ip=0x402000
      insn ip=0x402001
      insn ip=0x401008
      vmcs pointer=0x7000
      insn ip=0x40100b
      insn ip=0x402007
      insn ip=0x402008
      insn ip=0x401010
      vmcs pointer=0x8000
      insn ip=0x401013
      insn ip=0x40200b
      async ip=0x40200c to=0x401018
      insn ip=0x401018
      vmcs pointer=0x9000
      insn ip=0x40101b
      insn ip=0x40200d
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x40200e to=0x401020
      insn ip=0x401020
      vmcs pointer=0xb000
      insn ip=0x401023
      insn ip=0x40200f
      disabled ip=0x402010
      enabled ip=0x401028
      insn ip=0x401028
      vmcs pointer=0xc000
      insn ip=0x40102b
      insn ip=0x402011
      insn ip=0x402012
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x401030
      insn ip=0x401030
      vmcs pointer=0xe000
      insn ip=0x401033
      insn ip=0x402014
      insn ip=0x402015
      mode.exec bits=64
      insn ip=0x401038
      vmcs pointer=0xf000
      insn ip=0x40103b
      insn ip=0x402017
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x402018
      insn ip=0x401040
      vmcs pointer=0x10000
      insn ip=0x401043
      insn ip=0x40201e
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      insn ip=0x40201f
      insn ip=0x401048
      disabled

  - id: sites/vmptrld-then-bound-at-once
    about: >-
      After a VMPTRLD and its VMCS, a transaction, a pause or another such instruction follows at
      once.
    rules: [VMCS-1, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f c7 30                     # 401000: vmptrld [rax]
          c7 f8 01 00 00 00            # 401003: xbegin 40100a
          f4                           # 401009: hlt
          0f c7 30                     # 40100a: vmptrld [rax]
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          0f c7 30                     # 401010: vmptrld [rax]
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          0f c7 30                     # 401016: vmptrld [rax]
          0f 22 d8                     # 401019: mov cr3, rax
          74 01                        # 40101c: jz 40101f
          f4                           # 40101e: hlt
          0f c7 30                     # 40101f: vmptrld [rax]
          0f c7 30                     # 401022: vmptrld [rax]
          74 01                        # 401025: jz 401028
          f4                           # 401027: hlt
          0f c7 30                     # 401028: vmptrld [rax]
          f3 0f ae e0                  # 40102b: ptwrite eax
          74 01                        # 40102f: jz 401032
          f4                           # 401031: hlt
          0f c7 30                     # 401032: vmptrld [rax]
          f3 0f ae e0                  # 401035: ptwrite eax
          74 01                        # 401039: jz 40103c
          f4                           # 40103b: hlt
          0f c7 30                     # 40103c: vmptrld [rax]
          ff 28                        # 40103f: jmp far [rax]
          f4                           # 401041: hlt
          74 01                        # 401042: jz 401045
          f4                           # 401044: hlt
          0f 05                        # 401045: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 06 00 00 00 00         # vmcs 6000
      99 21                        # mode.tsx inside
      3d 03 10                     # fup 401003
      99 22                        # mode.tsx aborted
      3d 09 10                     # fup 401009
      2d 0a 10                     # tip 40100a
      02 c8 07 00 00 00 00         # vmcs 7000
      02 e2                        # exstop, FUP follows
      3d 0d 10                     # fup 40100d
      06                           # tnt T
      02 c8 08 00 00 00 00         # vmcs 8000
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 13 10                     # fup 401013
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 c8 09 00 00 00 00         # vmcs 9000
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 c8 0b 00 00 00 00         # vmcs b000
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 c8 0d 00 00 00 00         # vmcs d000
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 2b 10                     # fup 40102b
      06                           # tnt T
      02 c8 0f 00 00 00 00         # vmcs f000
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 c8 11 00 00 00 00         # vmcs 11000
      02 43 00 12 00 00 00 00      # pip 12000
      2d 42 10                     # tip 401042
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      vmcs pointer=0x6000
      mode.tsx intx=1
      insn ip=0x401003
      mode.tsx intx=0
      async ip=0x401009 to=0x40100a abort=1
      insn ip=0x40100a
      vmcs pointer=0x7000
      exstop ipbit=1 ip=0x40100d
      insn ip=0x40100d
      insn ip=0x401010
      vmcs pointer=0x8000
      mwait hints=0x21 ext=1 ip=0x401013
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401013
      pwrx last=2 deepest=3 wake=1
      insn ip=0x401013
      insn ip=0x401016
      vmcs pointer=0x9000
      insn ip=0x401019
      pip cr3=0xa000 nr=0
      insn ip=0x40101c
      insn ip=0x40101f
      vmcs pointer=0xb000
      insn ip=0x401022
      vmcs pointer=0xc000
      insn ip=0x401025
      insn ip=0x401028
      vmcs pointer=0xd000
      insn ip=0x40102b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x40102b
      insn ip=0x40102f
      insn ip=0x401032
      vmcs pointer=0xf000
      insn ip=0x401035
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x401035
      insn ip=0x401039
      insn ip=0x40103c
      vmcs pointer=0x11000
      insn ip=0x40103f
      pip cr3=0x12000 nr=0
      insn ip=0x401042
      insn ip=0x401045
      disabled

  - id: sites/vmptrld-then-bound-later
    about: >-
      After a VMPTRLD and its VMCS, a transaction, a pause or another such instruction follows
      behind a jump to another section.
    rules: [VMCS-1, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f c7 30                     # 401000: vmptrld [rax]
          e9 f8 0f 00 00               # 401003: jmp near 402000
          0f c7 30                     # 401008: vmptrld [rax]
          e9 f8 0f 00 00               # 40100b: jmp near 402008
          0f c7 30                     # 401010: vmptrld [rax]
          e9 f7 0f 00 00               # 401013: jmp near 40200f
          0f c7 30                     # 401018: vmptrld [rax]
          e9 f6 0f 00 00               # 40101b: jmp near 402016
          0f c7 30                     # 401020: vmptrld [rax]
          e9 f8 0f 00 00               # 401023: jmp near 402020
          0f c7 30                     # 401028: vmptrld [rax]
          e9 fa 0f 00 00               # 40102b: jmp near 40202a
          0f c7 30                     # 401030: vmptrld [rax]
          e9 fd 0f 00 00               # 401033: jmp near 402035
          0f c7 30                     # 401038: vmptrld [rax]
          e9 00 10 00 00               # 40103b: jmp near 402040
          0f 05                        # 401040: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          c7 f8 01 f0 ff ff            # 402001: xbegin 401008
          f4                           # 402007: hlt
          90                           # 402008: nop
          0f 84 01 f0 ff ff            # 402009: jz near 401010
          90                           # 40200f: nop
          0f 84 02 f0 ff ff            # 402010: jz near 401018
          90                           # 402016: nop
          0f 22 d8                     # 402017: mov cr3, rax
          0f 84 00 f0 ff ff            # 40201a: jz near 401020
          90                           # 402020: nop
          0f c7 30                     # 402021: vmptrld [rax]
          0f 84 fe ef ff ff            # 402024: jz near 401028
          90                           # 40202a: nop
          f3 0f ae e0                  # 40202b: ptwrite eax
          0f 84 fb ef ff ff            # 40202f: jz near 401030
          90                           # 402035: nop
          f3 0f ae e0                  # 402036: ptwrite eax
          0f 84 f8 ef ff ff            # 40203a: jz near 401038
          90                           # 402040: nop
          ff 28                        # 402041: jmp far [rax]
          f4                           # 402043: hlt
          0f 84 f6 ef ff ff            # 402044: jz near 401040
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 06 00 00 00 00         # vmcs 6000
      99 21                        # mode.tsx inside
      3d 01 20                     # fup 402001
      99 22                        # mode.tsx aborted
      3d 07 20                     # fup 402007
      2d 08 10                     # tip 401008
      02 c8 07 00 00 00 00         # vmcs 7000
      02 e2                        # exstop, FUP follows
      3d 09 20                     # fup 402009
      06                           # tnt T
      02 c8 08 00 00 00 00         # vmcs 8000
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 10 20                     # fup 402010
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 c8 09 00 00 00 00         # vmcs 9000
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 c8 0b 00 00 00 00         # vmcs b000
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 c8 0d 00 00 00 00         # vmcs d000
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 2b 20                     # fup 40202b
      06                           # tnt T
      02 c8 0f 00 00 00 00         # vmcs f000
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 c8 11 00 00 00 00         # vmcs 11000
      02 43 00 12 00 00 00 00      # pip 12000
      2d 44 20                     # tip 402044
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      vmcs pointer=0x6000
      insn ip=0x401003
      insn ip=0x402000
      mode.tsx intx=1
      insn ip=0x402001
      mode.tsx intx=0
      async ip=0x402007 to=0x401008 abort=1
      insn ip=0x401008
      vmcs pointer=0x7000
      insn ip=0x40100b
      insn ip=0x402008
      exstop ipbit=1 ip=0x402009
      insn ip=0x402009
      insn ip=0x401010
      vmcs pointer=0x8000
      insn ip=0x401013
      insn ip=0x40200f
      mwait hints=0x21 ext=1 ip=0x402010
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x402010
      pwrx last=2 deepest=3 wake=1
      insn ip=0x402010
      insn ip=0x401018
      vmcs pointer=0x9000
      insn ip=0x40101b
      insn ip=0x402016
      insn ip=0x402017
      pip cr3=0xa000 nr=0
      insn ip=0x40201a
      insn ip=0x401020
      vmcs pointer=0xb000
      insn ip=0x401023
      insn ip=0x402020
      insn ip=0x402021
      vmcs pointer=0xc000
      insn ip=0x402024
      insn ip=0x401028
      vmcs pointer=0xd000
      insn ip=0x40102b
      insn ip=0x40202a
      insn ip=0x40202b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x40202b
      insn ip=0x40202f
      insn ip=0x401030
      vmcs pointer=0xf000
      insn ip=0x401033
      insn ip=0x402035
      insn ip=0x402036
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x402036
      insn ip=0x40203a
      insn ip=0x401038
      vmcs pointer=0x11000
      insn ip=0x40103b
      insn ip=0x402040
      insn ip=0x402041
      pip cr3=0x12000 nr=0
      insn ip=0x402044
      insn ip=0x401040
      disabled

  - id: sites/ptwrite-then-flow-at-once
    about: After a PTWRITE with a FUP, a branch, an interrupt, a disable or a PSB+ follows at once.
    rules: [FUP-6, FUP-2]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          f3 0f ae e0                  # 401007: ptwrite eax
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          f3 0f ae e0                  # 40100e: ptwrite eax
          f4                           # 401012: hlt
          f3 0f ae e0                  # 401013: ptwrite eax
          f4                           # 401017: hlt
          f3 0f ae e0                  # 401018: ptwrite eax
          f4                           # 40101c: hlt
          f3 0f ae e0                  # 40101d: ptwrite eax
          0f 05                        # 401021: syscall
          f3 0f ae e0                  # 401023: ptwrite eax
          ff 28                        # 401027: jmp far [rax]
          f3 0f ae e0                  # 401029: ptwrite eax
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          f3 0f ae e0                  # 401030: ptwrite eax
          74 01                        # 401034: jz 401037
          f4                           # 401036: hlt
          0f 05                        # 401037: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 00 10                     # fup 401000
      06                           # tnt T
      02 92 02 c3 b2 a1            # ptw a1b2c302, FUP follows
      3d 07 10                     # fup 401007
      2d 0e 10                     # tip 40100e
      02 92 03 c3 b2 a1            # ptw a1b2c303, FUP follows
      3d 0e 10                     # fup 40100e
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      02 92 04 c3 b2 a1            # ptw a1b2c304, FUP follows
      3d 13 10                     # fup 401013
      3d 17 10                     # fup 401017
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 18 10                     # tip 401018
      02 92 06 c3 b2 a1            # ptw a1b2c306, FUP follows
      3d 18 10                     # fup 401018
      3d 1c 10                     # fup 40101c
      01                           # tip.pgd, no address
      31 1d 10                     # tip.pge 40101d
      02 92 07 c3 b2 a1            # ptw a1b2c307, FUP follows
      3d 1d 10                     # fup 40101d
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 23 10                     # tip.pge 401023
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 23 10                     # fup 401023
      99 01                        # mode.exec 64-bit
      2d 29 10                     # tip 401029
      02 92 0a c3 b2 a1            # ptw a1b2c30a, FUP follows
      3d 29 10                     # fup 401029
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 92 0b c3 b2 a1            # ptw a1b2c30b, FUP follows
      3d 30 10                     # fup 401030
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      7d 34 10 40 00 00 00         # fup 401034
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      insn ip=0x401004
      insn ip=0x401007
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c302 ip=0x401007
      insn ip=0x40100b
      insn ip=0x40100e
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c303 ip=0x40100e
      async ip=0x401012 to=0x401013
      insn ip=0x401013
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c304 ip=0x401013
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x401017 to=0x401018
      insn ip=0x401018
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c306 ip=0x401018
      disabled ip=0x40101c
      enabled ip=0x40101d
      insn ip=0x40101d
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c307 ip=0x40101d
      insn ip=0x401021
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x401023
      insn ip=0x401023
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x401023
      insn ip=0x401027
      mode.exec bits=64
      insn ip=0x401029
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30a ip=0x401029
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x40102d
      insn ip=0x401030
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30b ip=0x401030
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      insn ip=0x401034
      insn ip=0x401037
      disabled

  - id: sites/ptwrite-then-flow-later
    about: >-
      After a PTWRITE with a FUP, a branch, an interrupt, a disable or a PSB+ follows behind a jump
      to another section.
    rules: [FUP-6, FUP-2]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          e9 f7 0f 00 00               # 401004: jmp near 402000
          f3 0f ae e0                  # 401009: ptwrite eax
          e9 f5 0f 00 00               # 40100d: jmp near 402007
          f3 0f ae e0                  # 401012: ptwrite eax
          e9 f0 0f 00 00               # 401016: jmp near 40200b
          f3 0f ae e0                  # 40101b: ptwrite eax
          e9 e9 0f 00 00               # 40101f: jmp near 40200d
          f3 0f ae e0                  # 401024: ptwrite eax
          e9 e2 0f 00 00               # 401028: jmp near 40200f
          f3 0f ae e0                  # 40102d: ptwrite eax
          e9 db 0f 00 00               # 401031: jmp near 402011
          f3 0f ae e0                  # 401036: ptwrite eax
          e9 d5 0f 00 00               # 40103a: jmp near 402014
          f3 0f ae e0                  # 40103f: ptwrite eax
          e9 cf 0f 00 00               # 401043: jmp near 402017
          f3 0f ae e0                  # 401048: ptwrite eax
          e9 cd 0f 00 00               # 40104c: jmp near 40201e
          0f 05                        # 401051: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          0f 84 02 f0 ff ff            # 402001: jz near 401009
          90                           # 402007: nop
          ff e0                        # 402008: jmp rax
          f4                           # 40200a: hlt
          90                           # 40200b: nop
          f4                           # 40200c: hlt
          90                           # 40200d: nop
          f4                           # 40200e: hlt
          90                           # 40200f: nop
          f4                           # 402010: hlt
          90                           # 402011: nop
          0f 05                        # 402012: syscall
          90                           # 402014: nop
          ff 28                        # 402015: jmp far [rax]
          90                           # 402017: nop
          0f 84 2a f0 ff ff            # 402018: jz near 401048
          90                           # 40201e: nop
          0f 84 2c f0 ff ff            # 40201f: jz near 401051
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 00 10                     # fup 401000
      06                           # tnt T
      02 92 02 c3 b2 a1            # ptw a1b2c302, FUP follows
      3d 09 10                     # fup 401009
      2d 12 10                     # tip 401012
      02 92 03 c3 b2 a1            # ptw a1b2c303, FUP follows
      3d 12 10                     # fup 401012
      3d 0c 20                     # fup 40200c
      2d 1b 10                     # tip 40101b
      02 92 04 c3 b2 a1            # ptw a1b2c304, FUP follows
      3d 1b 10                     # fup 40101b
      3d 0e 20                     # fup 40200e
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 24 10                     # tip 401024
      02 92 06 c3 b2 a1            # ptw a1b2c306, FUP follows
      3d 24 10                     # fup 401024
      3d 10 20                     # fup 402010
      01                           # tip.pgd, no address
      31 2d 10                     # tip.pge 40102d
      02 92 07 c3 b2 a1            # ptw a1b2c307, FUP follows
      3d 2d 10                     # fup 40102d
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 36 10                     # tip.pge 401036
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 36 10                     # fup 401036
      99 01                        # mode.exec 64-bit
      2d 3f 10                     # tip 40103f
      02 92 0a c3 b2 a1            # ptw a1b2c30a, FUP follows
      3d 3f 10                     # fup 40103f
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 92 0b c3 b2 a1            # ptw a1b2c30b, FUP follows
      3d 48 10                     # fup 401048
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      7d 1f 20 40 00 00 00         # fup 40201f
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      insn ip=0x401004
      insn ip=0x402000
      insn ip=0x402001
      insn ip=0x401009
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c302 ip=0x401009
      insn ip=0x40100d
      insn ip=0x402007
      insn ip=0x402008
      insn ip=0x401012
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c303 ip=0x401012
      insn ip=0x401016
      insn ip=0x40200b
      async ip=0x40200c to=0x40101b
      insn ip=0x40101b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c304 ip=0x40101b
      insn ip=0x40101f
      insn ip=0x40200d
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x40200e to=0x401024
      insn ip=0x401024
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c306 ip=0x401024
      insn ip=0x401028
      insn ip=0x40200f
      disabled ip=0x402010
      enabled ip=0x40102d
      insn ip=0x40102d
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c307 ip=0x40102d
      insn ip=0x401031
      insn ip=0x402011
      insn ip=0x402012
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x401036
      insn ip=0x401036
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x401036
      insn ip=0x40103a
      insn ip=0x402014
      insn ip=0x402015
      mode.exec bits=64
      insn ip=0x40103f
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30a ip=0x40103f
      insn ip=0x401043
      insn ip=0x402017
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x402018
      insn ip=0x401048
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30b ip=0x401048
      insn ip=0x40104c
      insn ip=0x40201e
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      insn ip=0x40201f
      insn ip=0x401051
      disabled

  - id: sites/ptwrite-then-bound-at-once
    about: >-
      After a PTWRITE with a FUP, a transaction, a pause or another such instruction follows at
      once.
    rules: [FUP-6, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          c7 f8 01 00 00 00            # 401004: xbegin 40100b
          f4                           # 40100a: hlt
          f3 0f ae e0                  # 40100b: ptwrite eax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          f3 0f ae e0                  # 401012: ptwrite eax
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          f3 0f ae e0                  # 401019: ptwrite eax
          0f 22 d8                     # 40101d: mov cr3, rax
          74 01                        # 401020: jz 401023
          f4                           # 401022: hlt
          f3 0f ae e0                  # 401023: ptwrite eax
          0f c7 30                     # 401027: vmptrld [rax]
          74 01                        # 40102a: jz 40102d
          f4                           # 40102c: hlt
          f3 0f ae e0                  # 40102d: ptwrite eax
          f3 0f ae e0                  # 401031: ptwrite eax
          74 01                        # 401035: jz 401038
          f4                           # 401037: hlt
          f3 0f ae e0                  # 401038: ptwrite eax
          f3 0f ae e0                  # 40103c: ptwrite eax
          74 01                        # 401040: jz 401043
          f4                           # 401042: hlt
          f3 0f ae e0                  # 401043: ptwrite eax
          ff 28                        # 401047: jmp far [rax]
          f4                           # 401049: hlt
          74 01                        # 40104a: jz 40104d
          f4                           # 40104c: hlt
          0f 05                        # 40104d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 00 10                     # fup 401000
      99 21                        # mode.tsx inside
      3d 04 10                     # fup 401004
      99 22                        # mode.tsx aborted
      3d 0a 10                     # fup 40100a
      2d 0b 10                     # tip 40100b
      02 92 02 c3 b2 a1            # ptw a1b2c302, FUP follows
      3d 0b 10                     # fup 40100b
      02 e2                        # exstop, FUP follows
      3d 0f 10                     # fup 40100f
      06                           # tnt T
      02 92 03 c3 b2 a1            # ptw a1b2c303, FUP follows
      3d 12 10                     # fup 401012
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 16 10                     # fup 401016
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 92 04 c3 b2 a1            # ptw a1b2c304, FUP follows
      3d 19 10                     # fup 401019
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 92 06 c3 b2 a1            # ptw a1b2c306, FUP follows
      3d 23 10                     # fup 401023
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 92 08 c3 b2 a1            # ptw a1b2c308, FUP follows
      3d 2d 10                     # fup 40102d
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 31 10                     # fup 401031
      06                           # tnt T
      02 92 0a c3 b2 a1            # ptw a1b2c30a, FUP follows
      3d 38 10                     # fup 401038
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 92 0c c3 b2 a1            # ptw a1b2c30c, FUP follows
      3d 43 10                     # fup 401043
      02 43 00 12 00 00 00 00      # pip 12000
      2d 4a 10                     # tip 40104a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      mode.tsx intx=1
      insn ip=0x401004
      mode.tsx intx=0
      async ip=0x40100a to=0x40100b abort=1
      insn ip=0x40100b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c302 ip=0x40100b
      exstop ipbit=1 ip=0x40100f
      insn ip=0x40100f
      insn ip=0x401012
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c303 ip=0x401012
      mwait hints=0x21 ext=1 ip=0x401016
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401016
      pwrx last=2 deepest=3 wake=1
      insn ip=0x401016
      insn ip=0x401019
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c304 ip=0x401019
      insn ip=0x40101d
      pip cr3=0xa000 nr=0
      insn ip=0x401020
      insn ip=0x401023
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c306 ip=0x401023
      insn ip=0x401027
      vmcs pointer=0xc000
      insn ip=0x40102a
      insn ip=0x40102d
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c308 ip=0x40102d
      insn ip=0x401031
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x401031
      insn ip=0x401035
      insn ip=0x401038
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30a ip=0x401038
      insn ip=0x40103c
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x40103c
      insn ip=0x401040
      insn ip=0x401043
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30c ip=0x401043
      insn ip=0x401047
      pip cr3=0x12000 nr=0
      insn ip=0x40104a
      insn ip=0x40104d
      disabled

  - id: sites/ptwrite-then-bound-later
    about: >-
      After a PTWRITE with a FUP, a transaction, a pause or another such instruction follows behind
      a jump to another section.
    rules: [FUP-6, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          e9 f7 0f 00 00               # 401004: jmp near 402000
          f3 0f ae e0                  # 401009: ptwrite eax
          e9 f6 0f 00 00               # 40100d: jmp near 402008
          f3 0f ae e0                  # 401012: ptwrite eax
          e9 f4 0f 00 00               # 401016: jmp near 40200f
          f3 0f ae e0                  # 40101b: ptwrite eax
          e9 f2 0f 00 00               # 40101f: jmp near 402016
          f3 0f ae e0                  # 401024: ptwrite eax
          e9 f3 0f 00 00               # 401028: jmp near 402020
          f3 0f ae e0                  # 40102d: ptwrite eax
          e9 f4 0f 00 00               # 401031: jmp near 40202a
          f3 0f ae e0                  # 401036: ptwrite eax
          e9 f6 0f 00 00               # 40103a: jmp near 402035
          f3 0f ae e0                  # 40103f: ptwrite eax
          e9 f8 0f 00 00               # 401043: jmp near 402040
          0f 05                        # 401048: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          c7 f8 02 f0 ff ff            # 402001: xbegin 401009
          f4                           # 402007: hlt
          90                           # 402008: nop
          0f 84 03 f0 ff ff            # 402009: jz near 401012
          90                           # 40200f: nop
          0f 84 05 f0 ff ff            # 402010: jz near 40101b
          90                           # 402016: nop
          0f 22 d8                     # 402017: mov cr3, rax
          0f 84 04 f0 ff ff            # 40201a: jz near 401024
          90                           # 402020: nop
          0f c7 30                     # 402021: vmptrld [rax]
          0f 84 03 f0 ff ff            # 402024: jz near 40102d
          90                           # 40202a: nop
          f3 0f ae e0                  # 40202b: ptwrite eax
          0f 84 01 f0 ff ff            # 40202f: jz near 401036
          90                           # 402035: nop
          f3 0f ae e0                  # 402036: ptwrite eax
          0f 84 ff ef ff ff            # 40203a: jz near 40103f
          90                           # 402040: nop
          ff 28                        # 402041: jmp far [rax]
          f4                           # 402043: hlt
          0f 84 fe ef ff ff            # 402044: jz near 401048
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 00 10                     # fup 401000
      99 21                        # mode.tsx inside
      3d 01 20                     # fup 402001
      99 22                        # mode.tsx aborted
      3d 07 20                     # fup 402007
      2d 09 10                     # tip 401009
      02 92 02 c3 b2 a1            # ptw a1b2c302, FUP follows
      3d 09 10                     # fup 401009
      02 e2                        # exstop, FUP follows
      3d 09 20                     # fup 402009
      06                           # tnt T
      02 92 03 c3 b2 a1            # ptw a1b2c303, FUP follows
      3d 12 10                     # fup 401012
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 10 20                     # fup 402010
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 92 04 c3 b2 a1            # ptw a1b2c304, FUP follows
      3d 1b 10                     # fup 40101b
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 92 06 c3 b2 a1            # ptw a1b2c306, FUP follows
      3d 24 10                     # fup 401024
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 92 08 c3 b2 a1            # ptw a1b2c308, FUP follows
      3d 2d 10                     # fup 40102d
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 2b 20                     # fup 40202b
      06                           # tnt T
      02 92 0a c3 b2 a1            # ptw a1b2c30a, FUP follows
      3d 36 10                     # fup 401036
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 92 0c c3 b2 a1            # ptw a1b2c30c, FUP follows
      3d 3f 10                     # fup 40103f
      02 43 00 12 00 00 00 00      # pip 12000
      2d 44 20                     # tip 402044
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      insn ip=0x401004
      insn ip=0x402000
      mode.tsx intx=1
      insn ip=0x402001
      mode.tsx intx=0
      async ip=0x402007 to=0x401009 abort=1
      insn ip=0x401009
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c302 ip=0x401009
      insn ip=0x40100d
      insn ip=0x402008
      exstop ipbit=1 ip=0x402009
      insn ip=0x402009
      insn ip=0x401012
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c303 ip=0x401012
      insn ip=0x401016
      insn ip=0x40200f
      mwait hints=0x21 ext=1 ip=0x402010
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x402010
      pwrx last=2 deepest=3 wake=1
      insn ip=0x402010
      insn ip=0x40101b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c304 ip=0x40101b
      insn ip=0x40101f
      insn ip=0x402016
      insn ip=0x402017
      pip cr3=0xa000 nr=0
      insn ip=0x40201a
      insn ip=0x401024
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c306 ip=0x401024
      insn ip=0x401028
      insn ip=0x402020
      insn ip=0x402021
      vmcs pointer=0xc000
      insn ip=0x402024
      insn ip=0x40102d
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c308 ip=0x40102d
      insn ip=0x401031
      insn ip=0x40202a
      insn ip=0x40202b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x40202b
      insn ip=0x40202f
      insn ip=0x401036
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30a ip=0x401036
      insn ip=0x40103a
      insn ip=0x402035
      insn ip=0x402036
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x402036
      insn ip=0x40203a
      insn ip=0x40103f
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30c ip=0x40103f
      insn ip=0x401043
      insn ip=0x402040
      insn ip=0x402041
      pip cr3=0x12000 nr=0
      insn ip=0x402044
      insn ip=0x401048
      disabled

  - id: sites/bare-ptwrite-then-flow-at-once
    about: >-
      After a PTWRITE without a FUP, a branch, an interrupt, a disable or a PSB+ follows at once.
    rules: [PTW-1, FUP-2]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          f3 0f ae e0                  # 401007: ptwrite eax
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          f3 0f ae e0                  # 40100e: ptwrite eax
          f4                           # 401012: hlt
          f3 0f ae e0                  # 401013: ptwrite eax
          f4                           # 401017: hlt
          f3 0f ae e0                  # 401018: ptwrite eax
          f4                           # 40101c: hlt
          f3 0f ae e0                  # 40101d: ptwrite eax
          0f 05                        # 401021: syscall
          f3 0f ae e0                  # 401023: ptwrite eax
          ff 28                        # 401027: jmp far [rax]
          f3 0f ae e0                  # 401029: ptwrite eax
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          f3 0f ae e0                  # 401030: ptwrite eax
          74 01                        # 401034: jz 401037
          f4                           # 401036: hlt
          0f 05                        # 401037: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 12 01 c3 b2 a1            # ptw a1b2c301
      06                           # tnt T
      02 12 02 c3 b2 a1            # ptw a1b2c302
      2d 0e 10                     # tip 40100e
      02 12 03 c3 b2 a1            # ptw a1b2c303
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      02 12 04 c3 b2 a1            # ptw a1b2c304
      3d 17 10                     # fup 401017
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 18 10                     # tip 401018
      02 12 06 c3 b2 a1            # ptw a1b2c306
      3d 1c 10                     # fup 40101c
      01                           # tip.pgd, no address
      31 1d 10                     # tip.pge 40101d
      02 12 07 c3 b2 a1            # ptw a1b2c307
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 23 10                     # tip.pge 401023
      02 12 09 c3 b2 a1            # ptw a1b2c309
      99 01                        # mode.exec 64-bit
      2d 29 10                     # tip 401029
      02 12 0a c3 b2 a1            # ptw a1b2c30a
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      7d 34 10 40 00 00 00         # fup 401034
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      insn ip=0x401004
      insn ip=0x401007
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c302 ip=0x401007
      insn ip=0x40100b
      insn ip=0x40100e
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c303 ip=0x40100e
      async ip=0x401012 to=0x401013
      insn ip=0x401013
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c304 ip=0x401013
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x401017 to=0x401018
      insn ip=0x401018
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c306 ip=0x401018
      disabled ip=0x40101c
      enabled ip=0x40101d
      insn ip=0x40101d
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c307 ip=0x40101d
      insn ip=0x401021
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x401023
      insn ip=0x401023
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c309 ip=0x401023
      insn ip=0x401027
      mode.exec bits=64
      insn ip=0x401029
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30a ip=0x401029
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x40102d
      insn ip=0x401030
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x401030
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      insn ip=0x401034
      insn ip=0x401037
      disabled

  - id: sites/bare-ptwrite-then-flow-later
    about: >-
      After a PTWRITE without a FUP, a branch, an interrupt, a disable or a PSB+ follows behind a
      jump to another section.
    rules: [PTW-1, FUP-2]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          e9 f7 0f 00 00               # 401004: jmp near 402000
          f3 0f ae e0                  # 401009: ptwrite eax
          e9 f5 0f 00 00               # 40100d: jmp near 402007
          f3 0f ae e0                  # 401012: ptwrite eax
          e9 f0 0f 00 00               # 401016: jmp near 40200b
          f3 0f ae e0                  # 40101b: ptwrite eax
          e9 e9 0f 00 00               # 40101f: jmp near 40200d
          f3 0f ae e0                  # 401024: ptwrite eax
          e9 e2 0f 00 00               # 401028: jmp near 40200f
          f3 0f ae e0                  # 40102d: ptwrite eax
          e9 db 0f 00 00               # 401031: jmp near 402011
          f3 0f ae e0                  # 401036: ptwrite eax
          e9 d5 0f 00 00               # 40103a: jmp near 402014
          f3 0f ae e0                  # 40103f: ptwrite eax
          e9 cf 0f 00 00               # 401043: jmp near 402017
          f3 0f ae e0                  # 401048: ptwrite eax
          e9 cd 0f 00 00               # 40104c: jmp near 40201e
          0f 05                        # 401051: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          0f 84 02 f0 ff ff            # 402001: jz near 401009
          90                           # 402007: nop
          ff e0                        # 402008: jmp rax
          f4                           # 40200a: hlt
          90                           # 40200b: nop
          f4                           # 40200c: hlt
          90                           # 40200d: nop
          f4                           # 40200e: hlt
          90                           # 40200f: nop
          f4                           # 402010: hlt
          90                           # 402011: nop
          0f 05                        # 402012: syscall
          90                           # 402014: nop
          ff 28                        # 402015: jmp far [rax]
          90                           # 402017: nop
          0f 84 2a f0 ff ff            # 402018: jz near 401048
          90                           # 40201e: nop
          0f 84 2c f0 ff ff            # 40201f: jz near 401051
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 12 01 c3 b2 a1            # ptw a1b2c301
      06                           # tnt T
      02 12 02 c3 b2 a1            # ptw a1b2c302
      2d 12 10                     # tip 401012
      02 12 03 c3 b2 a1            # ptw a1b2c303
      3d 0c 20                     # fup 40200c
      2d 1b 10                     # tip 40101b
      02 12 04 c3 b2 a1            # ptw a1b2c304
      3d 0e 20                     # fup 40200e
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 24 10                     # tip 401024
      02 12 06 c3 b2 a1            # ptw a1b2c306
      3d 10 20                     # fup 402010
      01                           # tip.pgd, no address
      31 2d 10                     # tip.pge 40102d
      02 12 07 c3 b2 a1            # ptw a1b2c307
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 36 10                     # tip.pge 401036
      02 12 09 c3 b2 a1            # ptw a1b2c309
      99 01                        # mode.exec 64-bit
      2d 3f 10                     # tip 40103f
      02 12 0a c3 b2 a1            # ptw a1b2c30a
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      7d 1f 20 40 00 00 00         # fup 40201f
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      insn ip=0x401004
      insn ip=0x402000
      insn ip=0x402001
      insn ip=0x401009
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c302 ip=0x401009
      insn ip=0x40100d
      insn ip=0x402007
      insn ip=0x402008
      insn ip=0x401012
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c303 ip=0x401012
      insn ip=0x401016
      insn ip=0x40200b
      async ip=0x40200c to=0x40101b
      insn ip=0x40101b
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c304 ip=0x40101b
      insn ip=0x40101f
      insn ip=0x40200d
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x40200e to=0x401024
      insn ip=0x401024
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c306 ip=0x401024
      insn ip=0x401028
      insn ip=0x40200f
      disabled ip=0x402010
      enabled ip=0x40102d
      insn ip=0x40102d
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c307 ip=0x40102d
      insn ip=0x401031
      insn ip=0x402011
      insn ip=0x402012
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x401036
      insn ip=0x401036
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c309 ip=0x401036
      insn ip=0x40103a
      insn ip=0x402014
      insn ip=0x402015
      mode.exec bits=64
      insn ip=0x40103f
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30a ip=0x40103f
      insn ip=0x401043
      insn ip=0x402017
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x402018
      insn ip=0x401048
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x401048
      insn ip=0x40104c
      insn ip=0x40201e
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      insn ip=0x40201f
      insn ip=0x401051
      disabled

  - id: sites/bare-ptwrite-then-bound-at-once
    about: >-
      After a PTWRITE without a FUP, a transaction, a pause or another such instruction follows at
      once.
    rules: [PTW-1, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          c7 f8 01 00 00 00            # 401004: xbegin 40100b
          f4                           # 40100a: hlt
          f3 0f ae e0                  # 40100b: ptwrite eax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          f3 0f ae e0                  # 401012: ptwrite eax
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          f3 0f ae e0                  # 401019: ptwrite eax
          0f 22 d8                     # 40101d: mov cr3, rax
          74 01                        # 401020: jz 401023
          f4                           # 401022: hlt
          f3 0f ae e0                  # 401023: ptwrite eax
          0f c7 30                     # 401027: vmptrld [rax]
          74 01                        # 40102a: jz 40102d
          f4                           # 40102c: hlt
          f3 0f ae e0                  # 40102d: ptwrite eax
          f3 0f ae e0                  # 401031: ptwrite eax
          74 01                        # 401035: jz 401038
          f4                           # 401037: hlt
          f3 0f ae e0                  # 401038: ptwrite eax
          f3 0f ae e0                  # 40103c: ptwrite eax
          74 01                        # 401040: jz 401043
          f4                           # 401042: hlt
          f3 0f ae e0                  # 401043: ptwrite eax
          ff 28                        # 401047: jmp far [rax]
          f4                           # 401049: hlt
          74 01                        # 40104a: jz 40104d
          f4                           # 40104c: hlt
          0f 05                        # 40104d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 12 01 c3 b2 a1            # ptw a1b2c301
      99 21                        # mode.tsx inside
      3d 04 10                     # fup 401004
      99 22                        # mode.tsx aborted
      3d 0a 10                     # fup 40100a
      2d 0b 10                     # tip 40100b
      02 12 02 c3 b2 a1            # ptw a1b2c302
      02 e2                        # exstop, FUP follows
      3d 0f 10                     # fup 40100f
      06                           # tnt T
      02 12 03 c3 b2 a1            # ptw a1b2c303
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 16 10                     # fup 401016
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 12 04 c3 b2 a1            # ptw a1b2c304
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 12 06 c3 b2 a1            # ptw a1b2c306
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 12 08 c3 b2 a1            # ptw a1b2c308
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 31 10                     # fup 401031
      06                           # tnt T
      02 12 0a c3 b2 a1            # ptw a1b2c30a
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 12 0c c3 b2 a1            # ptw a1b2c30c
      02 43 00 12 00 00 00 00      # pip 12000
      2d 4a 10                     # tip 40104a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      mode.tsx intx=1
      insn ip=0x401004
      mode.tsx intx=0
      async ip=0x40100a to=0x40100b abort=1
      insn ip=0x40100b
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c302 ip=0x40100b
      exstop ipbit=1 ip=0x40100f
      insn ip=0x40100f
      insn ip=0x401012
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c303 ip=0x401012
      mwait hints=0x21 ext=1 ip=0x401016
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401016
      pwrx last=2 deepest=3 wake=1
      insn ip=0x401016
      insn ip=0x401019
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c304 ip=0x401019
      insn ip=0x40101d
      pip cr3=0xa000 nr=0
      insn ip=0x401020
      insn ip=0x401023
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c306 ip=0x401023
      insn ip=0x401027
      vmcs pointer=0xc000
      insn ip=0x40102a
      insn ip=0x40102d
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c308 ip=0x40102d
      insn ip=0x401031
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x401031
      insn ip=0x401035
      insn ip=0x401038
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30a ip=0x401038
      insn ip=0x40103c
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x40103c
      insn ip=0x401040
      insn ip=0x401043
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30c ip=0x401043
      insn ip=0x401047
      pip cr3=0x12000 nr=0
      insn ip=0x40104a
      insn ip=0x40104d
      disabled

  - id: sites/bare-ptwrite-then-bound-later
    about: >-
      After a PTWRITE without a FUP, a transaction, a pause or another such instruction follows
      behind a jump to another section.
    rules: [PTW-1, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          e9 f7 0f 00 00               # 401004: jmp near 402000
          f3 0f ae e0                  # 401009: ptwrite eax
          e9 f6 0f 00 00               # 40100d: jmp near 402008
          f3 0f ae e0                  # 401012: ptwrite eax
          e9 f4 0f 00 00               # 401016: jmp near 40200f
          f3 0f ae e0                  # 40101b: ptwrite eax
          e9 f2 0f 00 00               # 40101f: jmp near 402016
          f3 0f ae e0                  # 401024: ptwrite eax
          e9 f3 0f 00 00               # 401028: jmp near 402020
          f3 0f ae e0                  # 40102d: ptwrite eax
          e9 f4 0f 00 00               # 401031: jmp near 40202a
          f3 0f ae e0                  # 401036: ptwrite eax
          e9 f6 0f 00 00               # 40103a: jmp near 402035
          f3 0f ae e0                  # 40103f: ptwrite eax
          e9 f8 0f 00 00               # 401043: jmp near 402040
          0f 05                        # 401048: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          c7 f8 02 f0 ff ff            # 402001: xbegin 401009
          f4                           # 402007: hlt
          90                           # 402008: nop
          0f 84 03 f0 ff ff            # 402009: jz near 401012
          90                           # 40200f: nop
          0f 84 05 f0 ff ff            # 402010: jz near 40101b
          90                           # 402016: nop
          0f 22 d8                     # 402017: mov cr3, rax
          0f 84 04 f0 ff ff            # 40201a: jz near 401024
          90                           # 402020: nop
          0f c7 30                     # 402021: vmptrld [rax]
          0f 84 03 f0 ff ff            # 402024: jz near 40102d
          90                           # 40202a: nop
          f3 0f ae e0                  # 40202b: ptwrite eax
          0f 84 01 f0 ff ff            # 40202f: jz near 401036
          90                           # 402035: nop
          f3 0f ae e0                  # 402036: ptwrite eax
          0f 84 ff ef ff ff            # 40203a: jz near 40103f
          90                           # 402040: nop
          ff 28                        # 402041: jmp far [rax]
          f4                           # 402043: hlt
          0f 84 fe ef ff ff            # 402044: jz near 401048
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 12 01 c3 b2 a1            # ptw a1b2c301
      99 21                        # mode.tsx inside
      3d 01 20                     # fup 402001
      99 22                        # mode.tsx aborted
      3d 07 20                     # fup 402007
      2d 09 10                     # tip 401009
      02 12 02 c3 b2 a1            # ptw a1b2c302
      02 e2                        # exstop, FUP follows
      3d 09 20                     # fup 402009
      06                           # tnt T
      02 12 03 c3 b2 a1            # ptw a1b2c303
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 10 20                     # fup 402010
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 12 04 c3 b2 a1            # ptw a1b2c304
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 12 06 c3 b2 a1            # ptw a1b2c306
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 12 08 c3 b2 a1            # ptw a1b2c308
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 2b 20                     # fup 40202b
      06                           # tnt T
      02 12 0a c3 b2 a1            # ptw a1b2c30a
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 12 0c c3 b2 a1            # ptw a1b2c30c
      02 43 00 12 00 00 00 00      # pip 12000
      2d 44 20                     # tip 402044
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c301 ip=0x401000
      insn ip=0x401004
      insn ip=0x402000
      mode.tsx intx=1
      insn ip=0x402001
      mode.tsx intx=0
      async ip=0x402007 to=0x401009 abort=1
      insn ip=0x401009
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c302 ip=0x401009
      insn ip=0x40100d
      insn ip=0x402008
      exstop ipbit=1 ip=0x402009
      insn ip=0x402009
      insn ip=0x401012
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c303 ip=0x401012
      insn ip=0x401016
      insn ip=0x40200f
      mwait hints=0x21 ext=1 ip=0x402010
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x402010
      pwrx last=2 deepest=3 wake=1
      insn ip=0x402010
      insn ip=0x40101b
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c304 ip=0x40101b
      insn ip=0x40101f
      insn ip=0x402016
      insn ip=0x402017
      pip cr3=0xa000 nr=0
      insn ip=0x40201a
      insn ip=0x401024
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c306 ip=0x401024
      insn ip=0x401028
      insn ip=0x402020
      insn ip=0x402021
      vmcs pointer=0xc000
      insn ip=0x402024
      insn ip=0x40102d
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c308 ip=0x40102d
      insn ip=0x401031
      insn ip=0x40202a
      insn ip=0x40202b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x40202b
      insn ip=0x40202f
      insn ip=0x401036
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30a ip=0x401036
      insn ip=0x40103a
      insn ip=0x402035
      insn ip=0x402036
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x402036
      insn ip=0x40203a
      insn ip=0x40103f
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30c ip=0x40103f
      insn ip=0x401043
      insn ip=0x402040
      insn ip=0x402041
      pip cr3=0x12000 nr=0
      insn ip=0x402044
      insn ip=0x401048
      disabled

  - id: sites/far-jump-then-flow-at-once
    about: >-
      After a far jump with a PIP, a branch, an interrupt, a disable or a PSB+ follows at once.
    rules: [PIP-1, INS-8, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 28                        # 401000: jmp far [rax]
          f4                           # 401002: hlt
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          ff 28                        # 401006: jmp far [rax]
          f4                           # 401008: hlt
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          ff 28                        # 40100c: jmp far [rax]
          f4                           # 40100e: hlt
          f4                           # 40100f: hlt
          ff 28                        # 401010: jmp far [rax]
          f4                           # 401012: hlt
          f4                           # 401013: hlt
          ff 28                        # 401014: jmp far [rax]
          f4                           # 401016: hlt
          f4                           # 401017: hlt
          ff 28                        # 401018: jmp far [rax]
          f4                           # 40101a: hlt
          0f 05                        # 40101b: syscall
          ff 28                        # 40101d: jmp far [rax]
          f4                           # 40101f: hlt
          ff 28                        # 401020: jmp far [rax]
          ff 28                        # 401022: jmp far [rax]
          f4                           # 401024: hlt
          74 01                        # 401025: jz 401028
          f4                           # 401027: hlt
          ff 28                        # 401028: jmp far [rax]
          f4                           # 40102a: hlt
          74 01                        # 40102b: jz 40102e
          f4                           # 40102d: hlt
          0f 05                        # 40102e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      2d 03 10                     # tip 401003
      06                           # tnt T
      02 43 00 07 00 00 00 00      # pip 7000
      2d 09 10                     # tip 401009
      2d 0c 10                     # tip 40100c
      02 43 00 08 00 00 00 00      # pip 8000
      2d 0f 10                     # tip 40100f
      3d 0f 10                     # fup 40100f
      2d 10 10                     # tip 401010
      02 43 00 09 00 00 00 00      # pip 9000
      2d 13 10                     # tip 401013
      3d 13 10                     # fup 401013
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 14 10                     # tip 401014
      02 43 00 0b 00 00 00 00      # pip b000
      2d 17 10                     # tip 401017
      3d 17 10                     # fup 401017
      01                           # tip.pgd, no address
      31 18 10                     # tip.pge 401018
      02 43 00 0c 00 00 00 00      # pip c000
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 1d 10                     # tip.pge 40101d
      02 43 00 0e 00 00 00 00      # pip e000
      2d 20 10                     # tip 401020
      99 01                        # mode.exec 64-bit
      2d 22 10                     # tip 401022
      02 43 00 0f 00 00 00 00      # pip f000
      2d 25 10                     # tip 401025
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 43 00 10 00 00 00 00      # pip 10000
      2d 2b 10                     # tip 40102b
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 10 00 00 00 00      # pip 10000
      99 01                        # mode.exec 64-bit
      7d 2b 10 40 00 00 00         # fup 40102b
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      pip cr3=0x6000 nr=0
      insn ip=0x401003
      insn ip=0x401006
      pip cr3=0x7000 nr=0
      insn ip=0x401009
      insn ip=0x40100c
      pip cr3=0x8000 nr=0
      async ip=0x40100f to=0x401010
      insn ip=0x401010
      pip cr3=0x9000 nr=0
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x401013 to=0x401014
      insn ip=0x401014
      pip cr3=0xb000 nr=0
      disabled ip=0x401017
      enabled ip=0x401018
      insn ip=0x401018
      pip cr3=0xc000 nr=0
      insn ip=0x40101b
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x40101d
      insn ip=0x40101d
      pip cr3=0xe000 nr=0
      insn ip=0x401020
      mode.exec bits=64
      insn ip=0x401022
      pip cr3=0xf000 nr=0
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x401025
      insn ip=0x401028
      pip cr3=0x10000 nr=0
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      insn ip=0x40102b
      insn ip=0x40102e
      disabled

  - id: sites/far-jump-then-flow-later
    about: >-
      After a far jump with a PIP, a branch, an interrupt, a disable or a PSB+ follows behind a jump
      to another section.
    rules: [PIP-1, INS-8, FUP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 28                        # 401000: jmp far [rax]
          f4                           # 401002: hlt
          e9 f8 0f 00 00               # 401003: jmp near 402000
          ff 28                        # 401008: jmp far [rax]
          f4                           # 40100a: hlt
          e9 f7 0f 00 00               # 40100b: jmp near 402007
          ff 28                        # 401010: jmp far [rax]
          f4                           # 401012: hlt
          e9 f3 0f 00 00               # 401013: jmp near 40200b
          ff 28                        # 401018: jmp far [rax]
          f4                           # 40101a: hlt
          e9 ed 0f 00 00               # 40101b: jmp near 40200d
          ff 28                        # 401020: jmp far [rax]
          f4                           # 401022: hlt
          e9 e7 0f 00 00               # 401023: jmp near 40200f
          ff 28                        # 401028: jmp far [rax]
          f4                           # 40102a: hlt
          e9 e1 0f 00 00               # 40102b: jmp near 402011
          ff 28                        # 401030: jmp far [rax]
          f4                           # 401032: hlt
          e9 dc 0f 00 00               # 401033: jmp near 402014
          ff 28                        # 401038: jmp far [rax]
          f4                           # 40103a: hlt
          e9 d7 0f 00 00               # 40103b: jmp near 402017
          ff 28                        # 401040: jmp far [rax]
          f4                           # 401042: hlt
          e9 d6 0f 00 00               # 401043: jmp near 40201e
          0f 05                        # 401048: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          0f 84 01 f0 ff ff            # 402001: jz near 401008
          90                           # 402007: nop
          ff e0                        # 402008: jmp rax
          f4                           # 40200a: hlt
          90                           # 40200b: nop
          f4                           # 40200c: hlt
          90                           # 40200d: nop
          f4                           # 40200e: hlt
          90                           # 40200f: nop
          f4                           # 402010: hlt
          90                           # 402011: nop
          0f 05                        # 402012: syscall
          90                           # 402014: nop
          ff 28                        # 402015: jmp far [rax]
          90                           # 402017: nop
          0f 84 22 f0 ff ff            # 402018: jz near 401040
          90                           # 40201e: nop
          0f 84 23 f0 ff ff            # 40201f: jz near 401048
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      2d 03 10                     # tip 401003
      06                           # tnt T
      02 43 00 07 00 00 00 00      # pip 7000
      2d 0b 10                     # tip 40100b
      2d 10 10                     # tip 401010
      02 43 00 08 00 00 00 00      # pip 8000
      2d 13 10                     # tip 401013
      3d 0c 20                     # fup 40200c
      2d 18 10                     # tip 401018
      02 43 00 09 00 00 00 00      # pip 9000
      2d 1b 10                     # tip 40101b
      3d 0e 20                     # fup 40200e
      02 43 00 0a 00 00 00 00      # pip a000
      99 01                        # mode.exec 64-bit
      2d 20 10                     # tip 401020
      02 43 00 0b 00 00 00 00      # pip b000
      2d 23 10                     # tip 401023
      3d 10 20                     # fup 402010
      01                           # tip.pgd, no address
      31 28 10                     # tip.pge 401028
      02 43 00 0c 00 00 00 00      # pip c000
      2d 2b 10                     # tip 40102b
      01                           # tip.pgd, no address
      02 43 00 0d 00 00 00 00      # pip d000
      31 30 10                     # tip.pge 401030
      02 43 00 0e 00 00 00 00      # pip e000
      2d 33 10                     # tip 401033
      99 01                        # mode.exec 64-bit
      2d 38 10                     # tip 401038
      02 43 00 0f 00 00 00 00      # pip f000
      2d 3b 10                     # tip 40103b
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 43 00 10 00 00 00 00      # pip 10000
      2d 43 10                     # tip 401043
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 10 00 00 00 00      # pip 10000
      99 01                        # mode.exec 64-bit
      7d 1f 20 40 00 00 00         # fup 40201f
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      pip cr3=0x6000 nr=0
      insn ip=0x401003
      insn ip=0x402000
      insn ip=0x402001
      insn ip=0x401008
      pip cr3=0x7000 nr=0
      insn ip=0x40100b
      insn ip=0x402007
      insn ip=0x402008
      insn ip=0x401010
      pip cr3=0x8000 nr=0
      insn ip=0x401013
      insn ip=0x40200b
      async ip=0x40200c to=0x401018
      insn ip=0x401018
      pip cr3=0x9000 nr=0
      insn ip=0x40101b
      insn ip=0x40200d
      pip cr3=0xa000 nr=0
      mode.exec bits=64
      async ip=0x40200e to=0x401020
      insn ip=0x401020
      pip cr3=0xb000 nr=0
      insn ip=0x401023
      insn ip=0x40200f
      disabled ip=0x402010
      enabled ip=0x401028
      insn ip=0x401028
      pip cr3=0xc000 nr=0
      insn ip=0x40102b
      insn ip=0x402011
      insn ip=0x402012
      disabled
      pip cr3=0xd000 nr=0
      enabled ip=0x401030
      insn ip=0x401030
      pip cr3=0xe000 nr=0
      insn ip=0x401033
      insn ip=0x402014
      insn ip=0x402015
      mode.exec bits=64
      insn ip=0x401038
      pip cr3=0xf000 nr=0
      insn ip=0x40103b
      insn ip=0x402017
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x402018
      insn ip=0x401040
      pip cr3=0x10000 nr=0
      insn ip=0x401043
      insn ip=0x40201e
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      insn ip=0x40201f
      insn ip=0x401048
      disabled

  - id: sites/far-jump-then-bound-at-once
    about: >-
      After a far jump with a PIP, a transaction, a pause or another such instruction follows at
      once.
    rules: [PIP-1, INS-8, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 28                        # 401000: jmp far [rax]
          f4                           # 401002: hlt
          c7 f8 01 00 00 00            # 401003: xbegin 40100a
          f4                           # 401009: hlt
          ff 28                        # 40100a: jmp far [rax]
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff 28                        # 401010: jmp far [rax]
          f4                           # 401012: hlt
          74 01                        # 401013: jz 401016
          f4                           # 401015: hlt
          ff 28                        # 401016: jmp far [rax]
          f4                           # 401018: hlt
          0f 22 d8                     # 401019: mov cr3, rax
          74 01                        # 40101c: jz 40101f
          f4                           # 40101e: hlt
          ff 28                        # 40101f: jmp far [rax]
          f4                           # 401021: hlt
          0f c7 30                     # 401022: vmptrld [rax]
          74 01                        # 401025: jz 401028
          f4                           # 401027: hlt
          ff 28                        # 401028: jmp far [rax]
          f4                           # 40102a: hlt
          f3 0f ae e0                  # 40102b: ptwrite eax
          74 01                        # 40102f: jz 401032
          f4                           # 401031: hlt
          ff 28                        # 401032: jmp far [rax]
          f4                           # 401034: hlt
          f3 0f ae e0                  # 401035: ptwrite eax
          74 01                        # 401039: jz 40103c
          f4                           # 40103b: hlt
          ff 28                        # 40103c: jmp far [rax]
          f4                           # 40103e: hlt
          ff 28                        # 40103f: jmp far [rax]
          f4                           # 401041: hlt
          74 01                        # 401042: jz 401045
          f4                           # 401044: hlt
          0f 05                        # 401045: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      2d 03 10                     # tip 401003
      99 21                        # mode.tsx inside
      3d 03 10                     # fup 401003
      99 22                        # mode.tsx aborted
      3d 09 10                     # fup 401009
      2d 0a 10                     # tip 40100a
      02 43 00 07 00 00 00 00      # pip 7000
      2d 0d 10                     # tip 40100d
      02 e2                        # exstop, FUP follows
      3d 0d 10                     # fup 40100d
      06                           # tnt T
      02 43 00 08 00 00 00 00      # pip 8000
      2d 13 10                     # tip 401013
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 13 10                     # fup 401013
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 43 00 09 00 00 00 00      # pip 9000
      2d 19 10                     # tip 401019
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 43 00 0b 00 00 00 00      # pip b000
      2d 22 10                     # tip 401022
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 43 00 0d 00 00 00 00      # pip d000
      2d 2b 10                     # tip 40102b
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 2b 10                     # fup 40102b
      06                           # tnt T
      02 43 00 0f 00 00 00 00      # pip f000
      2d 35 10                     # tip 401035
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 43 00 11 00 00 00 00      # pip 11000
      2d 3f 10                     # tip 40103f
      02 43 00 12 00 00 00 00      # pip 12000
      2d 42 10                     # tip 401042
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      pip cr3=0x6000 nr=0
      mode.tsx intx=1
      insn ip=0x401003
      mode.tsx intx=0
      async ip=0x401009 to=0x40100a abort=1
      insn ip=0x40100a
      pip cr3=0x7000 nr=0
      exstop ipbit=1 ip=0x40100d
      insn ip=0x40100d
      insn ip=0x401010
      pip cr3=0x8000 nr=0
      mwait hints=0x21 ext=1 ip=0x401013
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401013
      pwrx last=2 deepest=3 wake=1
      insn ip=0x401013
      insn ip=0x401016
      pip cr3=0x9000 nr=0
      insn ip=0x401019
      pip cr3=0xa000 nr=0
      insn ip=0x40101c
      insn ip=0x40101f
      pip cr3=0xb000 nr=0
      insn ip=0x401022
      vmcs pointer=0xc000
      insn ip=0x401025
      insn ip=0x401028
      pip cr3=0xd000 nr=0
      insn ip=0x40102b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x40102b
      insn ip=0x40102f
      insn ip=0x401032
      pip cr3=0xf000 nr=0
      insn ip=0x401035
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x401035
      insn ip=0x401039
      insn ip=0x40103c
      pip cr3=0x11000 nr=0
      insn ip=0x40103f
      pip cr3=0x12000 nr=0
      insn ip=0x401042
      insn ip=0x401045
      disabled

  - id: sites/far-jump-then-bound-later
    about: >-
      After a far jump with a PIP, a transaction, a pause or another such instruction follows behind
      a jump to another section.
    rules: [PIP-1, INS-8, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 28                        # 401000: jmp far [rax]
          f4                           # 401002: hlt
          e9 f8 0f 00 00               # 401003: jmp near 402000
          ff 28                        # 401008: jmp far [rax]
          f4                           # 40100a: hlt
          e9 f8 0f 00 00               # 40100b: jmp near 402008
          ff 28                        # 401010: jmp far [rax]
          f4                           # 401012: hlt
          e9 f7 0f 00 00               # 401013: jmp near 40200f
          ff 28                        # 401018: jmp far [rax]
          f4                           # 40101a: hlt
          e9 f6 0f 00 00               # 40101b: jmp near 402016
          ff 28                        # 401020: jmp far [rax]
          f4                           # 401022: hlt
          e9 f8 0f 00 00               # 401023: jmp near 402020
          ff 28                        # 401028: jmp far [rax]
          f4                           # 40102a: hlt
          e9 fa 0f 00 00               # 40102b: jmp near 40202a
          ff 28                        # 401030: jmp far [rax]
          f4                           # 401032: hlt
          e9 fd 0f 00 00               # 401033: jmp near 402035
          ff 28                        # 401038: jmp far [rax]
          f4                           # 40103a: hlt
          e9 00 10 00 00               # 40103b: jmp near 402040
          0f 05                        # 401040: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          c7 f8 01 f0 ff ff            # 402001: xbegin 401008
          f4                           # 402007: hlt
          90                           # 402008: nop
          0f 84 01 f0 ff ff            # 402009: jz near 401010
          90                           # 40200f: nop
          0f 84 02 f0 ff ff            # 402010: jz near 401018
          90                           # 402016: nop
          0f 22 d8                     # 402017: mov cr3, rax
          0f 84 00 f0 ff ff            # 40201a: jz near 401020
          90                           # 402020: nop
          0f c7 30                     # 402021: vmptrld [rax]
          0f 84 fe ef ff ff            # 402024: jz near 401028
          90                           # 40202a: nop
          f3 0f ae e0                  # 40202b: ptwrite eax
          0f 84 fb ef ff ff            # 40202f: jz near 401030
          90                           # 402035: nop
          f3 0f ae e0                  # 402036: ptwrite eax
          0f 84 f8 ef ff ff            # 40203a: jz near 401038
          90                           # 402040: nop
          ff 28                        # 402041: jmp far [rax]
          f4                           # 402043: hlt
          0f 84 f6 ef ff ff            # 402044: jz near 401040
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      2d 03 10                     # tip 401003
      99 21                        # mode.tsx inside
      3d 01 20                     # fup 402001
      99 22                        # mode.tsx aborted
      3d 07 20                     # fup 402007
      2d 08 10                     # tip 401008
      02 43 00 07 00 00 00 00      # pip 7000
      2d 0b 10                     # tip 40100b
      02 e2                        # exstop, FUP follows
      3d 09 20                     # fup 402009
      06                           # tnt T
      02 43 00 08 00 00 00 00      # pip 8000
      2d 13 10                     # tip 401013
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 10 20                     # fup 402010
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 43 00 09 00 00 00 00      # pip 9000
      2d 1b 10                     # tip 40101b
      02 43 00 0a 00 00 00 00      # pip a000
      06                           # tnt T
      02 43 00 0b 00 00 00 00      # pip b000
      2d 23 10                     # tip 401023
      02 c8 0c 00 00 00 00         # vmcs c000
      06                           # tnt T
      02 43 00 0d 00 00 00 00      # pip d000
      2d 2b 10                     # tip 40102b
      02 92 09 c3 b2 a1            # ptw a1b2c309, FUP follows
      3d 2b 20                     # fup 40202b
      06                           # tnt T
      02 43 00 0f 00 00 00 00      # pip f000
      2d 33 10                     # tip 401033
      02 12 0b c3 b2 a1            # ptw a1b2c30b
      06                           # tnt T
      02 43 00 11 00 00 00 00      # pip 11000
      2d 3b 10                     # tip 40103b
      02 43 00 12 00 00 00 00      # pip 12000
      2d 44 20                     # tip 402044
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      pip cr3=0x6000 nr=0
      insn ip=0x401003
      insn ip=0x402000
      mode.tsx intx=1
      insn ip=0x402001
      mode.tsx intx=0
      async ip=0x402007 to=0x401008 abort=1
      insn ip=0x401008
      pip cr3=0x7000 nr=0
      insn ip=0x40100b
      insn ip=0x402008
      exstop ipbit=1 ip=0x402009
      insn ip=0x402009
      insn ip=0x401010
      pip cr3=0x8000 nr=0
      insn ip=0x401013
      insn ip=0x40200f
      mwait hints=0x21 ext=1 ip=0x402010
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x402010
      pwrx last=2 deepest=3 wake=1
      insn ip=0x402010
      insn ip=0x401018
      pip cr3=0x9000 nr=0
      insn ip=0x40101b
      insn ip=0x402016
      insn ip=0x402017
      pip cr3=0xa000 nr=0
      insn ip=0x40201a
      insn ip=0x401020
      pip cr3=0xb000 nr=0
      insn ip=0x401023
      insn ip=0x402020
      insn ip=0x402021
      vmcs pointer=0xc000
      insn ip=0x402024
      insn ip=0x401028
      pip cr3=0xd000 nr=0
      insn ip=0x40102b
      insn ip=0x40202a
      insn ip=0x40202b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c309 ip=0x40202b
      insn ip=0x40202f
      insn ip=0x401030
      pip cr3=0xf000 nr=0
      insn ip=0x401033
      insn ip=0x402035
      insn ip=0x402036
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c30b ip=0x402036
      insn ip=0x40203a
      insn ip=0x401038
      pip cr3=0x11000 nr=0
      insn ip=0x40103b
      insn ip=0x402040
      insn ip=0x402041
      pip cr3=0x12000 nr=0
      insn ip=0x402044
      insn ip=0x401040
      disabled

  - id: sites/vm-entry-then-flow-at-once
    about: >-
      After a VM entry with VMCS, PIP and MODE.Exec, a branch, an interrupt, a disable or a PSB+
      follows at once.
    rules: [VMCS-1, PIP-1, INS-11, FUP-2]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c3                     # 401000: vmresume
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 01 c3                     # 401007: vmresume
          f4                           # 40100a: hlt
          ff e0                        # 40100b: jmp rax
          f4                           # 40100d: hlt
          0f 01 c3                     # 40100e: vmresume
          f4                           # 401011: hlt
          f4                           # 401012: hlt
          0f 01 c3                     # 401013: vmresume
          f4                           # 401016: hlt
          f4                           # 401017: hlt
          0f 01 c3                     # 401018: vmresume
          f4                           # 40101b: hlt
          f4                           # 40101c: hlt
          0f 01 c3                     # 40101d: vmresume
          f4                           # 401020: hlt
          0f 05                        # 401021: syscall
          0f 01 c3                     # 401023: vmresume
          f4                           # 401026: hlt
          ff 28                        # 401027: jmp far [rax]
          0f 01 c3                     # 401029: vmresume
          f4                           # 40102c: hlt
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          0f 01 c3                     # 401030: vmresume
          f4                           # 401033: hlt
          74 01                        # 401034: jz 401037
          f4                           # 401036: hlt
          0f 05                        # 401037: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 06 00 00 00 00         # vmcs 6000
      02 43 00 07 00 00 00 00      # pip 7000
      99 01                        # mode.exec 64-bit
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 00 09 00 00 00 00      # pip 9000
      99 01                        # mode.exec 64-bit
      2d 0b 10                     # tip 40100b
      2d 0e 10                     # tip 40100e
      02 c8 0a 00 00 00 00         # vmcs a000
      02 43 00 0b 00 00 00 00      # pip b000
      99 01                        # mode.exec 64-bit
      2d 12 10                     # tip 401012
      3d 12 10                     # fup 401012
      2d 13 10                     # tip 401013
      02 c8 0c 00 00 00 00         # vmcs c000
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      2d 17 10                     # tip 401017
      3d 17 10                     # fup 401017
      02 43 00 0e 00 00 00 00      # pip e000
      99 01                        # mode.exec 64-bit
      2d 18 10                     # tip 401018
      02 c8 0f 00 00 00 00         # vmcs f000
      02 43 00 10 00 00 00 00      # pip 10000
      99 01                        # mode.exec 64-bit
      2d 1c 10                     # tip 40101c
      3d 1c 10                     # fup 40101c
      01                           # tip.pgd, no address
      31 1d 10                     # tip.pge 40101d
      02 c8 11 00 00 00 00         # vmcs 11000
      02 43 00 12 00 00 00 00      # pip 12000
      99 01                        # mode.exec 64-bit
      2d 21 10                     # tip 401021
      01                           # tip.pgd, no address
      02 43 00 13 00 00 00 00      # pip 13000
      31 23 10                     # tip.pge 401023
      02 c8 14 00 00 00 00         # vmcs 14000
      02 43 00 15 00 00 00 00      # pip 15000
      99 01                        # mode.exec 64-bit
      2d 27 10                     # tip 401027
      99 01                        # mode.exec 64-bit
      2d 29 10                     # tip 401029
      02 c8 16 00 00 00 00         # vmcs 16000
      02 43 00 17 00 00 00 00      # pip 17000
      99 01                        # mode.exec 64-bit
      2d 2d 10                     # tip 40102d
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 c8 18 00 00 00 00         # vmcs 18000
      02 43 00 19 00 00 00 00      # pip 19000
      99 01                        # mode.exec 64-bit
      2d 34 10                     # tip 401034
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 19 00 00 00 00      # pip 19000
      99 01                        # mode.exec 64-bit
      7d 34 10 40 00 00 00         # fup 401034
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      vmcs pointer=0x6000
      pip cr3=0x7000 nr=0
      mode.exec bits=64
      insn ip=0x401004
      insn ip=0x401007
      vmcs pointer=0x8000
      pip cr3=0x9000 nr=0
      mode.exec bits=64
      insn ip=0x40100b
      insn ip=0x40100e
      vmcs pointer=0xa000
      pip cr3=0xb000 nr=0
      mode.exec bits=64
      async ip=0x401012 to=0x401013
      insn ip=0x401013
      vmcs pointer=0xc000
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      pip cr3=0xe000 nr=0
      mode.exec bits=64
      async ip=0x401017 to=0x401018
      insn ip=0x401018
      vmcs pointer=0xf000
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      disabled ip=0x40101c
      enabled ip=0x40101d
      insn ip=0x40101d
      vmcs pointer=0x11000
      pip cr3=0x12000 nr=0
      mode.exec bits=64
      insn ip=0x401021
      disabled
      pip cr3=0x13000 nr=0
      enabled ip=0x401023
      insn ip=0x401023
      vmcs pointer=0x14000
      pip cr3=0x15000 nr=0
      mode.exec bits=64
      insn ip=0x401027
      mode.exec bits=64
      insn ip=0x401029
      vmcs pointer=0x16000
      pip cr3=0x17000 nr=0
      mode.exec bits=64
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x40102d
      insn ip=0x401030
      vmcs pointer=0x18000
      pip cr3=0x19000 nr=0
      mode.exec bits=64
      pip cr3=0x19000 nr=0
      mode.exec bits=64
      insn ip=0x401034
      insn ip=0x401037
      disabled

  - id: sites/vm-entry-then-flow-later
    about: >-
      After a VM entry with VMCS, PIP and MODE.Exec, a branch, an interrupt, a disable or a PSB+
      follows behind a jump to another section.
    rules: [VMCS-1, PIP-1, INS-11, FUP-2]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c3                     # 401000: vmresume
          f4                           # 401003: hlt
          e9 f7 0f 00 00               # 401004: jmp near 402000
          0f 01 c3                     # 401009: vmresume
          f4                           # 40100c: hlt
          e9 f5 0f 00 00               # 40100d: jmp near 402007
          0f 01 c3                     # 401012: vmresume
          f4                           # 401015: hlt
          e9 f0 0f 00 00               # 401016: jmp near 40200b
          0f 01 c3                     # 40101b: vmresume
          f4                           # 40101e: hlt
          e9 e9 0f 00 00               # 40101f: jmp near 40200d
          0f 01 c3                     # 401024: vmresume
          f4                           # 401027: hlt
          e9 e2 0f 00 00               # 401028: jmp near 40200f
          0f 01 c3                     # 40102d: vmresume
          f4                           # 401030: hlt
          e9 db 0f 00 00               # 401031: jmp near 402011
          0f 01 c3                     # 401036: vmresume
          f4                           # 401039: hlt
          e9 d5 0f 00 00               # 40103a: jmp near 402014
          0f 01 c3                     # 40103f: vmresume
          f4                           # 401042: hlt
          e9 cf 0f 00 00               # 401043: jmp near 402017
          0f 01 c3                     # 401048: vmresume
          f4                           # 40104b: hlt
          e9 cd 0f 00 00               # 40104c: jmp near 40201e
          0f 05                        # 401051: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          0f 84 02 f0 ff ff            # 402001: jz near 401009
          90                           # 402007: nop
          ff e0                        # 402008: jmp rax
          f4                           # 40200a: hlt
          90                           # 40200b: nop
          f4                           # 40200c: hlt
          90                           # 40200d: nop
          f4                           # 40200e: hlt
          90                           # 40200f: nop
          f4                           # 402010: hlt
          90                           # 402011: nop
          0f 05                        # 402012: syscall
          90                           # 402014: nop
          ff 28                        # 402015: jmp far [rax]
          90                           # 402017: nop
          0f 84 2a f0 ff ff            # 402018: jz near 401048
          90                           # 40201e: nop
          0f 84 2c f0 ff ff            # 40201f: jz near 401051
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 06 00 00 00 00         # vmcs 6000
      02 43 00 07 00 00 00 00      # pip 7000
      99 01                        # mode.exec 64-bit
      2d 04 10                     # tip 401004
      06                           # tnt T
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 00 09 00 00 00 00      # pip 9000
      99 01                        # mode.exec 64-bit
      2d 0d 10                     # tip 40100d
      2d 12 10                     # tip 401012
      02 c8 0a 00 00 00 00         # vmcs a000
      02 43 00 0b 00 00 00 00      # pip b000
      99 01                        # mode.exec 64-bit
      2d 16 10                     # tip 401016
      3d 0c 20                     # fup 40200c
      2d 1b 10                     # tip 40101b
      02 c8 0c 00 00 00 00         # vmcs c000
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      2d 1f 10                     # tip 40101f
      3d 0e 20                     # fup 40200e
      02 43 00 0e 00 00 00 00      # pip e000
      99 01                        # mode.exec 64-bit
      2d 24 10                     # tip 401024
      02 c8 0f 00 00 00 00         # vmcs f000
      02 43 00 10 00 00 00 00      # pip 10000
      99 01                        # mode.exec 64-bit
      2d 28 10                     # tip 401028
      3d 10 20                     # fup 402010
      01                           # tip.pgd, no address
      31 2d 10                     # tip.pge 40102d
      02 c8 11 00 00 00 00         # vmcs 11000
      02 43 00 12 00 00 00 00      # pip 12000
      99 01                        # mode.exec 64-bit
      2d 31 10                     # tip 401031
      01                           # tip.pgd, no address
      02 43 00 13 00 00 00 00      # pip 13000
      31 36 10                     # tip.pge 401036
      02 c8 14 00 00 00 00         # vmcs 14000
      02 43 00 15 00 00 00 00      # pip 15000
      99 01                        # mode.exec 64-bit
      2d 3a 10                     # tip 40103a
      99 01                        # mode.exec 64-bit
      2d 3f 10                     # tip 40103f
      02 c8 16 00 00 00 00         # vmcs 16000
      02 43 00 17 00 00 00 00      # pip 17000
      99 01                        # mode.exec 64-bit
      2d 43 10                     # tip 401043
      02 03 21 00                  # cbr 33
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      06                           # tnt T
      02 c8 18 00 00 00 00         # vmcs 18000
      02 43 00 19 00 00 00 00      # pip 19000
      99 01                        # mode.exec 64-bit
      2d 4c 10                     # tip 40104c
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 19 00 00 00 00      # pip 19000
      99 01                        # mode.exec 64-bit
      7d 1f 20 40 00 00 00         # fup 40201f
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      vmcs pointer=0x6000
      pip cr3=0x7000 nr=0
      mode.exec bits=64
      insn ip=0x401004
      insn ip=0x402000
      insn ip=0x402001
      insn ip=0x401009
      vmcs pointer=0x8000
      pip cr3=0x9000 nr=0
      mode.exec bits=64
      insn ip=0x40100d
      insn ip=0x402007
      insn ip=0x402008
      insn ip=0x401012
      vmcs pointer=0xa000
      pip cr3=0xb000 nr=0
      mode.exec bits=64
      insn ip=0x401016
      insn ip=0x40200b
      async ip=0x40200c to=0x40101b
      insn ip=0x40101b
      vmcs pointer=0xc000
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      insn ip=0x40101f
      insn ip=0x40200d
      pip cr3=0xe000 nr=0
      mode.exec bits=64
      async ip=0x40200e to=0x401024
      insn ip=0x401024
      vmcs pointer=0xf000
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      insn ip=0x401028
      insn ip=0x40200f
      disabled ip=0x402010
      enabled ip=0x40102d
      insn ip=0x40102d
      vmcs pointer=0x11000
      pip cr3=0x12000 nr=0
      mode.exec bits=64
      insn ip=0x401031
      insn ip=0x402011
      insn ip=0x402012
      disabled
      pip cr3=0x13000 nr=0
      enabled ip=0x401036
      insn ip=0x401036
      vmcs pointer=0x14000
      pip cr3=0x15000 nr=0
      mode.exec bits=64
      insn ip=0x40103a
      insn ip=0x402014
      insn ip=0x402015
      mode.exec bits=64
      insn ip=0x40103f
      vmcs pointer=0x16000
      pip cr3=0x17000 nr=0
      mode.exec bits=64
      insn ip=0x401043
      insn ip=0x402017
      cbr ratio=33
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x402018
      insn ip=0x401048
      vmcs pointer=0x18000
      pip cr3=0x19000 nr=0
      mode.exec bits=64
      insn ip=0x40104c
      insn ip=0x40201e
      pip cr3=0x19000 nr=0
      mode.exec bits=64
      insn ip=0x40201f
      insn ip=0x401051
      disabled

  - id: sites/vm-entry-then-bound-at-once
    about: >-
      After a VM entry with VMCS, PIP and MODE.Exec, a transaction, a pause or another such
      instruction follows at once.
    rules: [VMCS-1, PIP-1, INS-11, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c3                     # 401000: vmresume
          f4                           # 401003: hlt
          c7 f8 01 00 00 00            # 401004: xbegin 40100b
          f4                           # 40100a: hlt
          0f 01 c3                     # 40100b: vmresume
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          0f 01 c3                     # 401012: vmresume
          f4                           # 401015: hlt
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          0f 01 c3                     # 401019: vmresume
          f4                           # 40101c: hlt
          0f 22 d8                     # 40101d: mov cr3, rax
          74 01                        # 401020: jz 401023
          f4                           # 401022: hlt
          0f 01 c3                     # 401023: vmresume
          f4                           # 401026: hlt
          0f c7 30                     # 401027: vmptrld [rax]
          74 01                        # 40102a: jz 40102d
          f4                           # 40102c: hlt
          0f 01 c3                     # 40102d: vmresume
          f4                           # 401030: hlt
          f3 0f ae e0                  # 401031: ptwrite eax
          74 01                        # 401035: jz 401038
          f4                           # 401037: hlt
          0f 01 c3                     # 401038: vmresume
          f4                           # 40103b: hlt
          f3 0f ae e0                  # 40103c: ptwrite eax
          74 01                        # 401040: jz 401043
          f4                           # 401042: hlt
          0f 01 c3                     # 401043: vmresume
          f4                           # 401046: hlt
          ff 28                        # 401047: jmp far [rax]
          f4                           # 401049: hlt
          74 01                        # 40104a: jz 40104d
          f4                           # 40104c: hlt
          0f 05                        # 40104d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 06 00 00 00 00         # vmcs 6000
      02 43 00 07 00 00 00 00      # pip 7000
      99 01                        # mode.exec 64-bit
      2d 04 10                     # tip 401004
      99 21                        # mode.tsx inside
      3d 04 10                     # fup 401004
      99 22                        # mode.tsx aborted
      3d 0a 10                     # fup 40100a
      2d 0b 10                     # tip 40100b
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 00 09 00 00 00 00      # pip 9000
      99 01                        # mode.exec 64-bit
      2d 0f 10                     # tip 40100f
      02 e2                        # exstop, FUP follows
      3d 0f 10                     # fup 40100f
      06                           # tnt T
      02 c8 0a 00 00 00 00         # vmcs a000
      02 43 00 0b 00 00 00 00      # pip b000
      99 01                        # mode.exec 64-bit
      2d 16 10                     # tip 401016
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 16 10                     # fup 401016
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 c8 0c 00 00 00 00         # vmcs c000
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      2d 1d 10                     # tip 40101d
      02 43 00 0e 00 00 00 00      # pip e000
      06                           # tnt T
      02 c8 0f 00 00 00 00         # vmcs f000
      02 43 00 10 00 00 00 00      # pip 10000
      99 01                        # mode.exec 64-bit
      2d 27 10                     # tip 401027
      02 c8 11 00 00 00 00         # vmcs 11000
      06                           # tnt T
      02 c8 12 00 00 00 00         # vmcs 12000
      02 43 00 13 00 00 00 00      # pip 13000
      99 01                        # mode.exec 64-bit
      2d 31 10                     # tip 401031
      02 92 0f c3 b2 a1            # ptw a1b2c30f, FUP follows
      3d 31 10                     # fup 401031
      06                           # tnt T
      02 c8 15 00 00 00 00         # vmcs 15000
      02 43 00 16 00 00 00 00      # pip 16000
      99 01                        # mode.exec 64-bit
      2d 3c 10                     # tip 40103c
      02 12 12 c3 b2 a1            # ptw a1b2c312
      06                           # tnt T
      02 c8 18 00 00 00 00         # vmcs 18000
      02 43 00 19 00 00 00 00      # pip 19000
      99 01                        # mode.exec 64-bit
      2d 47 10                     # tip 401047
      02 43 00 1a 00 00 00 00      # pip 1a000
      2d 4a 10                     # tip 40104a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      vmcs pointer=0x6000
      pip cr3=0x7000 nr=0
      mode.exec bits=64
      mode.tsx intx=1
      insn ip=0x401004
      mode.tsx intx=0
      async ip=0x40100a to=0x40100b abort=1
      insn ip=0x40100b
      vmcs pointer=0x8000
      pip cr3=0x9000 nr=0
      mode.exec bits=64
      exstop ipbit=1 ip=0x40100f
      insn ip=0x40100f
      insn ip=0x401012
      vmcs pointer=0xa000
      pip cr3=0xb000 nr=0
      mode.exec bits=64
      mwait hints=0x21 ext=1 ip=0x401016
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x401016
      pwrx last=2 deepest=3 wake=1
      insn ip=0x401016
      insn ip=0x401019
      vmcs pointer=0xc000
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      insn ip=0x40101d
      pip cr3=0xe000 nr=0
      insn ip=0x401020
      insn ip=0x401023
      vmcs pointer=0xf000
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      insn ip=0x401027
      vmcs pointer=0x11000
      insn ip=0x40102a
      insn ip=0x40102d
      vmcs pointer=0x12000
      pip cr3=0x13000 nr=0
      mode.exec bits=64
      insn ip=0x401031
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30f ip=0x401031
      insn ip=0x401035
      insn ip=0x401038
      vmcs pointer=0x15000
      pip cr3=0x16000 nr=0
      mode.exec bits=64
      insn ip=0x40103c
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c312 ip=0x40103c
      insn ip=0x401040
      insn ip=0x401043
      vmcs pointer=0x18000
      pip cr3=0x19000 nr=0
      mode.exec bits=64
      insn ip=0x401047
      pip cr3=0x1a000 nr=0
      insn ip=0x40104a
      insn ip=0x40104d
      disabled

  - id: sites/vm-entry-then-bound-later
    about: >-
      After a VM entry with VMCS, PIP and MODE.Exec, a transaction, a pause or another such
      instruction follows behind a jump to another section.
    rules: [VMCS-1, PIP-1, INS-11, FUP-2]
    level: required
    needs: [flow, tsx, vmx, ptwrite, power]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c3                     # 401000: vmresume
          f4                           # 401003: hlt
          e9 f7 0f 00 00               # 401004: jmp near 402000
          0f 01 c3                     # 401009: vmresume
          f4                           # 40100c: hlt
          e9 f6 0f 00 00               # 40100d: jmp near 402008
          0f 01 c3                     # 401012: vmresume
          f4                           # 401015: hlt
          e9 f4 0f 00 00               # 401016: jmp near 40200f
          0f 01 c3                     # 40101b: vmresume
          f4                           # 40101e: hlt
          e9 f2 0f 00 00               # 40101f: jmp near 402016
          0f 01 c3                     # 401024: vmresume
          f4                           # 401027: hlt
          e9 f3 0f 00 00               # 401028: jmp near 402020
          0f 01 c3                     # 40102d: vmresume
          f4                           # 401030: hlt
          e9 f4 0f 00 00               # 401031: jmp near 40202a
          0f 01 c3                     # 401036: vmresume
          f4                           # 401039: hlt
          e9 f6 0f 00 00               # 40103a: jmp near 402035
          0f 01 c3                     # 40103f: vmresume
          f4                           # 401042: hlt
          e9 f8 0f 00 00               # 401043: jmp near 402040
          0f 05                        # 401048: syscall
      - at: "0x402000"
        bytes: |
          90                           # 402000: nop
          c7 f8 02 f0 ff ff            # 402001: xbegin 401009
          f4                           # 402007: hlt
          90                           # 402008: nop
          0f 84 03 f0 ff ff            # 402009: jz near 401012
          90                           # 40200f: nop
          0f 84 05 f0 ff ff            # 402010: jz near 40101b
          90                           # 402016: nop
          0f 22 d8                     # 402017: mov cr3, rax
          0f 84 04 f0 ff ff            # 40201a: jz near 401024
          90                           # 402020: nop
          0f c7 30                     # 402021: vmptrld [rax]
          0f 84 03 f0 ff ff            # 402024: jz near 40102d
          90                           # 40202a: nop
          f3 0f ae e0                  # 40202b: ptwrite eax
          0f 84 01 f0 ff ff            # 40202f: jz near 401036
          90                           # 402035: nop
          f3 0f ae e0                  # 402036: ptwrite eax
          0f 84 ff ef ff ff            # 40203a: jz near 40103f
          90                           # 402040: nop
          ff 28                        # 402041: jmp far [rax]
          f4                           # 402043: hlt
          0f 84 fe ef ff ff            # 402044: jz near 401048
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 06 00 00 00 00         # vmcs 6000
      02 43 00 07 00 00 00 00      # pip 7000
      99 01                        # mode.exec 64-bit
      2d 04 10                     # tip 401004
      99 21                        # mode.tsx inside
      3d 01 20                     # fup 402001
      99 22                        # mode.tsx aborted
      3d 07 20                     # fup 402007
      2d 09 10                     # tip 401009
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 00 09 00 00 00 00      # pip 9000
      99 01                        # mode.exec 64-bit
      2d 0d 10                     # tip 40100d
      02 e2                        # exstop, FUP follows
      3d 09 20                     # fup 402009
      06                           # tnt T
      02 c8 0a 00 00 00 00         # vmcs a000
      02 43 00 0b 00 00 00 00      # pip b000
      99 01                        # mode.exec 64-bit
      2d 16 10                     # tip 401016
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      3d 10 20                     # fup 402010
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      06                           # tnt T
      02 c8 0c 00 00 00 00         # vmcs c000
      02 43 00 0d 00 00 00 00      # pip d000
      99 01                        # mode.exec 64-bit
      2d 1f 10                     # tip 40101f
      02 43 00 0e 00 00 00 00      # pip e000
      06                           # tnt T
      02 c8 0f 00 00 00 00         # vmcs f000
      02 43 00 10 00 00 00 00      # pip 10000
      99 01                        # mode.exec 64-bit
      2d 28 10                     # tip 401028
      02 c8 11 00 00 00 00         # vmcs 11000
      06                           # tnt T
      02 c8 12 00 00 00 00         # vmcs 12000
      02 43 00 13 00 00 00 00      # pip 13000
      99 01                        # mode.exec 64-bit
      2d 31 10                     # tip 401031
      02 92 0f c3 b2 a1            # ptw a1b2c30f, FUP follows
      3d 2b 20                     # fup 40202b
      06                           # tnt T
      02 c8 15 00 00 00 00         # vmcs 15000
      02 43 00 16 00 00 00 00      # pip 16000
      99 01                        # mode.exec 64-bit
      2d 3a 10                     # tip 40103a
      02 12 12 c3 b2 a1            # ptw a1b2c312
      06                           # tnt T
      02 c8 18 00 00 00 00         # vmcs 18000
      02 43 00 19 00 00 00 00      # pip 19000
      99 01                        # mode.exec 64-bit
      2d 43 10                     # tip 401043
      02 43 00 1a 00 00 00 00      # pip 1a000
      2d 44 20                     # tip 402044
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000
      vmcs pointer=0x6000
      pip cr3=0x7000 nr=0
      mode.exec bits=64
      insn ip=0x401004
      insn ip=0x402000
      mode.tsx intx=1
      insn ip=0x402001
      mode.tsx intx=0
      async ip=0x402007 to=0x401009 abort=1
      insn ip=0x401009
      vmcs pointer=0x8000
      pip cr3=0x9000 nr=0
      mode.exec bits=64
      insn ip=0x40100d
      insn ip=0x402008
      exstop ipbit=1 ip=0x402009
      insn ip=0x402009
      insn ip=0x401012
      vmcs pointer=0xa000
      pip cr3=0xb000 nr=0
      mode.exec bits=64
      insn ip=0x401016
      insn ip=0x40200f
      mwait hints=0x21 ext=1 ip=0x402010
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x402010
      pwrx last=2 deepest=3 wake=1
      insn ip=0x402010
      insn ip=0x40101b
      vmcs pointer=0xc000
      pip cr3=0xd000 nr=0
      mode.exec bits=64
      insn ip=0x40101f
      insn ip=0x402016
      insn ip=0x402017
      pip cr3=0xe000 nr=0
      insn ip=0x40201a
      insn ip=0x401024
      vmcs pointer=0xf000
      pip cr3=0x10000 nr=0
      mode.exec bits=64
      insn ip=0x401028
      insn ip=0x402020
      insn ip=0x402021
      vmcs pointer=0x11000
      insn ip=0x402024
      insn ip=0x40102d
      vmcs pointer=0x12000
      pip cr3=0x13000 nr=0
      mode.exec bits=64
      insn ip=0x401031
      insn ip=0x40202a
      insn ip=0x40202b
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c30f ip=0x40202b
      insn ip=0x40202f
      insn ip=0x401036
      vmcs pointer=0x15000
      pip cr3=0x16000 nr=0
      mode.exec bits=64
      insn ip=0x40103a
      insn ip=0x402035
      insn ip=0x402036
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c312 ip=0x402036
      insn ip=0x40203a
      insn ip=0x40103f
      vmcs pointer=0x18000
      pip cr3=0x19000 nr=0
      mode.exec bits=64
      insn ip=0x401043
      insn ip=0x402040
      insn ip=0x402041
      pip cr3=0x1a000 nr=0
      insn ip=0x402044
      insn ip=0x401048
      disabled
