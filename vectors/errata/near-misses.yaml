# Traces at the edge of what a workaround looks for, on a processor that has the erratum.
format: 1
topic: errata
vectors:
  - id: quirks/skl014-just-outside-each-range
    about: Direct branches go one byte below and one byte above each of four ranges.
    rules: [ERR-SKL014, FLT-1]
    level: required
    needs: [flow, filter, skl014]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x401000-0x4010ff", "0x402000-0x4020ff", "0x403000-0x4030ff", "0x404000-0x4040ff"]
    image:
      - at: "0x401010"
        bytes: |
          e9 ea ff ff ff               # 401010: jmp near 400fff
          e8 e6 00 00 00               # 401015: call 401100
      - at: "0x402010"
        bytes: |
          e9 ea ff ff ff               # 402010: jmp near 401fff
          e8 e6 00 00 00               # 402015: call 402100
      - at: "0x403010"
        bytes: |
          e9 ea ff ff ff               # 403010: jmp near 402fff
          e8 e6 00 00 00               # 403015: call 403100
      - at: "0x404010"
        bytes: |
          e9 ea ff ff ff               # 404010: jmp near 403fff
          e8 e6 00 00 00               # 404015: call 404100
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 10 10 40 00 00 00         # tip.pge 401010
      01                           # tip.pgd, no address
      31 15 10                     # tip.pge 401015
      01                           # tip.pgd, no address
      31 10 20                     # tip.pge 402010
      01                           # tip.pgd, no address
      31 15 20                     # tip.pge 402015
      01                           # tip.pgd, no address
      31 10 30                     # tip.pge 403010
      01                           # tip.pgd, no address
      31 15 30                     # tip.pge 403015
      01                           # tip.pgd, no address
      31 10 40                     # tip.pge 404010
      01                           # tip.pgd, no address
      31 15 40                     # tip.pge 404015
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401010
      insn ip=0x401010
      disabled
      enabled ip=0x401015
      insn ip=0x401015
      disabled
      enabled ip=0x402010
      insn ip=0x402010
      disabled
      enabled ip=0x402015
      insn ip=0x402015
      disabled
      enabled ip=0x403010
      insn ip=0x403010
      disabled
      enabled ip=0x403015
      insn ip=0x403015
      disabled
      enabled ip=0x404010
      insn ip=0x404010
      disabled
      enabled ip=0x404015
      insn ip=0x404015
      disabled

  - id: quirks/skl014-just-inside-each-range
    about: Direct jumps to the first and last byte of each of four ranges are passed.
    rules: [ERR-SKL014, FLT-1]
    level: required
    needs: [flow, filter, skl014]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x401000-0x4010ff", "0x402000-0x4020ff", "0x403000-0x4030ff", "0x404000-0x4040ff"]
    image:
      - at: "0x401000"
        bytes: |
          e9 fa 00 00 00               # 401000: jmp near 4010ff
      - at: "0x4010ff"
        bytes: |
          e9 fc 0e 00 00               # 4010ff: jmp near 402000
      - at: "0x402000"
        bytes: |
          e9 fa 00 00 00               # 402000: jmp near 4020ff
      - at: "0x4020ff"
        bytes: |
          e9 fc 0e 00 00               # 4020ff: jmp near 403000
      - at: "0x403000"
        bytes: |
          e9 fa 00 00 00               # 403000: jmp near 4030ff
      - at: "0x4030ff"
        bytes: |
          e9 fc 0e 00 00               # 4030ff: jmp near 404000
      - at: "0x404000"
        bytes: |
          e9 fa 00 00 00               # 404000: jmp near 4040ff
      - at: "0x4040ff"
        bytes: |
          e9 fc 0e 00 00               # 4040ff: jmp near 405000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x4010ff
      insn ip=0x402000
      insn ip=0x4020ff
      insn ip=0x403000
      insn ip=0x4030ff
      insn ip=0x404000
      insn ip=0x4040ff
      disabled

  - id: quirks/skl014-edges-of-stop-ranges
    about: >-
      Direct jumps go to the first and last byte of each of three stop ranges inside a filter range.
    rules: [ERR-SKL014, STOP-1, FLT-1, CFG-6]
    level: recommended
    needs: [flow, filter, trace-stop, skl014]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x401000-0x40ffff"]
      stop: ["0x402000-0x4020ff", "0x403000-0x4030ff", "0x404000-0x4040ff"]
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 00 00               # 401000: jmp near 402000
          e9 f5 10 00 00               # 401005: jmp near 4020ff
          e9 f1 1f 00 00               # 40100a: jmp near 403000
          e9 eb 20 00 00               # 40100f: jmp near 4030ff
          e9 e7 2f 00 00               # 401014: jmp near 404000
          e9 e1 30 00 00               # 401019: jmp near 4040ff
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      01                           # tip.pgd, no address
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 10 40 00 00 00         # tip.pge 401005
      01                           # tip.pgd, no address
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 0a 10 40 00 00 00         # tip.pge 40100a
      01                           # tip.pgd, no address
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 0f 10 40 00 00 00         # tip.pge 40100f
      01                           # tip.pgd, no address
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 14 10 40 00 00 00         # tip.pge 401014
      01                           # tip.pgd, no address
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 19 10 40 00 00 00         # tip.pge 401019
      01                           # tip.pgd, no address
      02 83                        # stop
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      disabled
      stop
      mode.exec bits=64
      enabled ip=0x401005
      insn ip=0x401005
      disabled
      stop
      mode.exec bits=64
      enabled ip=0x40100a
      insn ip=0x40100a
      disabled
      stop
      mode.exec bits=64
      enabled ip=0x40100f
      insn ip=0x40100f
      disabled
      stop
      mode.exec bits=64
      enabled ip=0x401014
      insn ip=0x401014
      disabled
      stop
      mode.exec bits=64
      enabled ip=0x401019
      insn ip=0x401019
      disabled
      stop

  - id: quirks/skl014-beside-stop-ranges
    about: >-
      With only stop ranges set, jumps that land beside each of the four are passed, and one into
      the last takes the TIP.PGD.
    rules: [ERR-SKL014, STOP-1, CFG-6]
    level: recommended
    needs: [flow, filter, trace-stop, skl014]
    origin: rule
    config:
      cpu: "6/94"
      stop: ["0x402000-0x4020ff", "0x403000-0x4030ff", "0x404000-0x4040ff", "0x405000-0x4050ff"]
    image:
      - at: "0x401000"
        bytes: |
          e9 f6 0f 00 00               # 401000: jmp near 401ffb
      - at: "0x401ffb"
        bytes: |
          e9 00 01 00 00               # 401ffb: jmp near 402100
      - at: "0x402100"
        bytes: |
          e9 f6 0e 00 00               # 402100: jmp near 402ffb
      - at: "0x402ffb"
        bytes: |
          e9 00 01 00 00               # 402ffb: jmp near 403100
      - at: "0x403100"
        bytes: |
          e9 f6 0e 00 00               # 403100: jmp near 403ffb
      - at: "0x403ffb"
        bytes: |
          e9 00 01 00 00               # 403ffb: jmp near 404100
      - at: "0x404100"
        bytes: |
          e9 f6 0e 00 00               # 404100: jmp near 404ffb
      - at: "0x404ffb"
        bytes: |
          e9 00 01 00 00               # 404ffb: jmp near 405100
      - at: "0x405100"
        bytes: |
          e9 fb fe ff ff               # 405100: jmp near 405000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      02 83                        # stop
    flow: |
      insn ip=0x401000
      insn ip=0x401ffb
      insn ip=0x402100
      insn ip=0x402ffb
      insn ip=0x403100
      insn ip=0x403ffb
      insn ip=0x404100
      insn ip=0x404ffb
      insn ip=0x405100
      disabled
      stop

  - id: quirks/skl014-clean-mov-cr3
    about: A MOV to CR3 comes before the jump out of the range, and takes the TIP.PGD.
    rules: [EN-8, ERR-SKL014]
    level: required
    needs: [flow]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 22 d8                     # 401001: mov cr3, rax
          e9 f7 1f 00 00               # 401004: jmp near 403000
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 09 10                     # tip.pge 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401009
      insn ip=0x401009
      disabled

  - id: quirks/skl014-clean-with-address
    about: >-
      A TIP.PGD with an address belongs to the indirect jump behind a direct one that stays in
      range, and then to a direct call.
    rules: [EN-7, ERR-SKL014]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 01                        # 401000: jmp 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          e8 f5 1f 00 00               # 401006: call 403000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 05 10                     # tip.pge 401005
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      disabled to=0x403000
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401006
      disabled to=0x403000

  - id: quirks/skl014-after-packets
    about: >-
      A jump out of the range comes straight after a bit, a VMCS and a PTW, and behind the edge of a
      section.
    rules: [ERR-SKL014, VMCS-1, FUP-6]
    level: required
    needs: [flow, filter, ptwrite, skl014]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          e9 f8 1f 00 00               # 401003: jmp near 403000
          0f c7 30                     # 401008: vmptrld [rax]
          e8 f0 ef ff ff               # 40100b: call 400000
          f3 0f ae e0                  # 401010: ptwrite eax
          e9 e7 1f 00 00               # 401014: jmp near 403000
          90                           # 401019: nop
      - at: "0x40101a"
        bytes: |
          90                           # 40101a: nop
          e9 e0 1f 00 00               # 40101b: jmp near 403000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      31 08 10                     # tip.pge 401008
      02 c8 07 00 00 00 00         # vmcs 7000
      01                           # tip.pgd, no address
      31 10 10                     # tip.pge 401010
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 10 10                     # fup 401010
      01                           # tip.pgd, no address
      31 19 10                     # tip.pge 401019
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      disabled
      enabled ip=0x401008
      insn ip=0x401008
      vmcs pointer=0x7000
      insn ip=0x40100b
      disabled
      enabled ip=0x401010
      insn ip=0x401010
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401010
      insn ip=0x401014
      disabled
      enabled ip=0x401019
      insn ip=0x401019
      insn ip=0x40101a
      insn ip=0x40101b
      disabled

  - id: quirks/bdm64-clean-begin-and-commit
    about: >-
      A transaction begins and commits 300 instructions behind a branch. Only an abort can show the
      erratum.
    rules: [FUP-4, ERR-BDM64]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90 * 300                     # 401003: nop
          c7 f8 31 01 00 00            # 40112f: xbegin 401266
          ff e0                        # 401135: jmp rax
          90 * 300                     # 401137: nop
          0f 01 d5                     # 401263: xend
          0f 05                        # 401266: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      99 21                        # mode.tsx inside
      3d 2f 11                     # fup 40112f
      2d 37 11                     # tip 401137
      99 20                        # mode.tsx outside
      3d 63 12                     # fup 401263
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003 * 300 + 1
      mode.tsx intx=1
      insn ip=0x40112f
      insn ip=0x401135
      insn ip=0x401137 * 300 + 1
      mode.tsx intx=0
      insn ip=0x401263
      insn ip=0x401266
      disabled

  - id: quirks/bdm64-clean-long-after-begin
    about: >-
      A transaction with no branch in it aborts after 300 instructions, and another after a PTWRITE.
    rules: [FUP-5, ERR-BDM64]
    level: recommended
    needs: [flow, tsx, ptwrite]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          c7 f8 2d 01 00 00            # 401003: xbegin 401136
          90 * 300                     # 401009: nop
          f4                           # 401135: hlt
          c7 f8 31 01 00 00            # 401136: xbegin 40126d
          f3 0f ae e0                  # 40113c: ptwrite eax
          90 * 300                     # 401140: nop
          f4                           # 40126c: hlt
          0f 05                        # 40126d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      99 21                        # mode.tsx inside
      3d 03 10                     # fup 401003
      99 22                        # mode.tsx aborted
      3d 35 11                     # fup 401135
      2d 36 11                     # tip 401136
      99 21                        # mode.tsx inside
      3d 36 11                     # fup 401136
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 3c 11                     # fup 40113c
      99 22                        # mode.tsx aborted
      3d 6c 12                     # fup 40126c
      2d 6d 12                     # tip 40126d
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401003
      insn ip=0x401009 * 300 + 1
      mode.tsx intx=0
      async ip=0x401135 to=0x401136 abort=1
      mode.tsx intx=1
      insn ip=0x401136
      insn ip=0x40113c
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x40113c
      insn ip=0x401140 * 300 + 1
      mode.tsx intx=0
      async ip=0x40126c to=0x40126d abort=1
      insn ip=0x40126d
      disabled

  - id: quirks/bdm64-clean-far-branches
    about: >-
      The way from a branch to the abort leads over a long jump forward and a call back, and all of
      it ran.
    rules: [FUP-5, ERR-BDM64, INS-19]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x401000"
        bytes: |
          01 d8                        # 401000: add eax, ebx
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
          c7 f8 f8 ff ff ff            # 401005: xbegin 401003
          74 01                        # 40100b: jz 40100e
          f4                           # 40100d: hlt
          90                           # 40100e: nop
          e9 ec 3f 00 00               # 40100f: jmp near 405000
      - at: "0x405000"
        bytes: |
          83 f9 07                     # 405000: cmp ecx, 7
          e8 f8 bf ff ff               # 405003: call 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 05 10                     # fup 401005
      06                           # tnt T
      99 22                        # mode.tsx aborted
      3d 02 10                     # fup 401002
      2d 03 10                     # tip 401003
      01                           # tip.pgd, no address
    flow: |
      mode.tsx intx=1
      insn ip=0x401005
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x405000
      insn ip=0x405003
      insn ip=0x401000
      mode.tsx intx=0
      async ip=0x401002 to=0x401003 abort=1
      insn ip=0x401003
      disabled

  - id: quirks/bdm64-on-later-visits
    about: >-
      A transaction is retried. Its branch is recorded wrongly on the second and third try, and
      rightly on the others.
    rules: [ERR-BDM64, FUP-5]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 fa ff ff ff            # 401000: xbegin 401000
          74 03                        # 401006: jz 40100b
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          0f 01 d5                     # 40100e: xend
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 00 10                     # fup 401000
      06                           # tnt T
      99 22                        # mode.tsx aborted
      3d 0c 10                     # fup 40100c
      2d 00 10                     # tip 401000
      99 21                        # mode.tsx inside
      3d 00 10                     # fup 401000
      04                           # tnt N
      99 22                        # mode.tsx aborted
      3d 0b 10                     # fup 40100b
      2d 00 10                     # tip 401000
      99 21                        # mode.tsx inside
      3d 00 10                     # fup 401000
      06                           # tnt T
      99 22                        # mode.tsx aborted
      3d 08 10                     # fup 401008
      2d 00 10                     # tip 401000
      99 21                        # mode.tsx inside
      3d 00 10                     # fup 401000
      06                           # tnt T
      99 20                        # mode.tsx outside
      3d 0e 10                     # fup 40100e
      01                           # tip.pgd, no address
    flow: |
      mode.tsx intx=1
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x40100b
      mode.tsx intx=0
      async ip=0x40100c to=0x401000 abort=1
      mode.tsx intx=1
      insn ip=0x401000
      insn ip=0x401006
      mode.tsx intx=0
      async ip=0x40100b to=0x401000 abort=1
      mode.tsx intx=1
      insn ip=0x401000
      insn ip=0x401006
      mode.tsx intx=0
      async ip=0x401008 to=0x401000 abort=1
      mode.tsx intx=1
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x40100b
      insn ip=0x40100c
      mode.tsx intx=0
      insn ip=0x40100e
      insn ip=0x401011
      disabled

  - id: quirks/bdm64-abort-disables
    about: The abort after a wrongly recorded branch disables tracing.
    rules: [ERR-BDM64, FUP-5, EN-6]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 06 00 00 00            # 401000: xbegin 40100c
          74 03                        # 401006: jz 40100b
          90                           # 401008: nop
          ff e0                        # 401009: jmp rax
          90                           # 40100b: nop
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 00 10                     # fup 401000
      04                           # tnt N
      99 22                        # mode.tsx aborted
      3d 0b 10                     # fup 40100b
      01                           # tip.pgd, no address
      31 0c 10                     # tip.pge 40100c
      01                           # tip.pgd, no address
    flow: |
      mode.tsx intx=1
      insn ip=0x401000
      insn ip=0x401006
      mode.tsx intx=0
      disabled ip=0x40100b
      enabled ip=0x40100c
      insn ip=0x40100c
      disabled

  - id: quirks/bdm64-clean-long-no-cpu
    about: A transaction aborts 300 instructions behind a branch, and no processor is named.
    rules: [FUP-5, ERR-BDM64]
    level: required
    needs: [flow, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 30 01 00 00            # 401000: xbegin 401136
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          90 * 300                     # 401009: nop
          f4                           # 401135: hlt
          0f 05                        # 401136: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 00 10                     # fup 401000
      06                           # tnt T
      99 22                        # mode.tsx aborted
      3d 35 11                     # fup 401135
      2d 36 11                     # tip 401136
      01                           # tip.pgd, no address
    flow: |
      mode.tsx intx=1
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x401009 * 300 + 1
      mode.tsx intx=0
      async ip=0x401135 to=0x401136 abort=1
      insn ip=0x401136
      disabled

  - id: quirks/bdm64-clean-long-other-cpu
    about: >-
      A transaction aborts 300 instructions behind a branch, on a processor without the erratum.
    rules: [FUP-5, ERR-BDM64]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          c7 f8 30 01 00 00            # 401000: xbegin 401136
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          90 * 300                     # 401009: nop
          f4                           # 401135: hlt
          0f 05                        # 401136: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 00 10                     # fup 401000
      06                           # tnt T
      99 22                        # mode.tsx aborted
      3d 35 11                     # fup 401135
      2d 36 11                     # tip 401136
      01                           # tip.pgd, no address
    flow: |
      mode.tsx intx=1
      insn ip=0x401000
      insn ip=0x401006
      insn ip=0x401009 * 300 + 1
      mode.tsx intx=0
      async ip=0x401135 to=0x401136 abort=1
      insn ip=0x401136
      disabled

  - id: quirks/bdm70-clean-only-psb
    about: >-
      The trace ends after its first PSB+, where a decoder looks for a TIP.PGE. That is no error.
    rules: [PSB-5, END-1, ERR-BDM70]
    level: required
    needs: [flow]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      00                           # pad
    flow: |
      maybe ip=0x401000
      maybe ip=0x401001

  - id: quirks/skd022-each-place
    about: >-
      The VM entry stands at the start, after a branch, after a VMPTRLD and behind the edge of a
      section.
    rules: [ERR-SKD022, EN-6]
    level: required
    needs: [flow, vmx, skd022]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c2                     # 401000: vmlaunch
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 01 c3                     # 401006: vmresume
          0f c7 30                     # 401009: vmptrld [rax]
          0f 01 c2                     # 40100c: vmlaunch
          90                           # 40100f: nop
      - at: "0x401010"
        bytes: |
          90                           # 401010: nop
          0f 01 c3                     # 401011: vmresume
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 00 10                     # fup 401000
      01                           # tip.pgd, no address
      31 03 10                     # tip.pge 401003
      06                           # tnt T
      3d 06 10                     # fup 401006
      01                           # tip.pgd, no address
      31 09 10                     # tip.pge 401009
      02 c8 07 00 00 00 00         # vmcs 7000
      3d 0c 10                     # fup 40100c
      01                           # tip.pgd, no address
      31 0f 10                     # tip.pge 40100f
      3d 11 10                     # fup 401011
      01                           # tip.pgd, no address
      31 14 10                     # tip.pge 401014
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401006
      disabled
      enabled ip=0x401009
      insn ip=0x401009
      vmcs pointer=0x7000
      insn ip=0x40100c
      disabled
      enabled ip=0x40100f
      insn ip=0x40100f
      insn ip=0x401010
      insn ip=0x401011
      disabled
      enabled ip=0x401014
      insn ip=0x401014
      disabled

  - id: quirks/skd022-clean-missing-code
    about: A fault at an address with no code disables tracing. That is no error.
    rules: [EN-6, ERR-SKD022]
    level: required
    needs: [flow]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      4d 00 00 50 00               # tip 500000
      3d 00 00                     # fup 500000
      01                           # tip.pgd, no address
      51 02 10 40 00               # tip.pge 401002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled ip=0x500000
      enabled ip=0x401002
      insn ip=0x401002
      disabled

  - id: quirks/skd007-each-first-byte
    about: An OVF replaces the rest of a CYC, whatever bits of the count its first byte holds.
    rules: [ERR-SKD007]
    level: required
    needs: [flow, timing, overflow, skd007]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          74 01                        # 401019: jz 40101c
          f4                           # 40101b: hlt
          ff e0                        # 40101c: jmp rax
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          0f 05                        # 401021: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      07                           # junk: first byte of a CYC
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      06                           # tnt T
      0f                           # junk: first byte of a CYC
      02 f3                        # ovf
      7d 0a 10 40 00 00 00         # fup 40100a
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0a 10 40 00 00 00         # fup 40100a
      02 23                        # psbend
      06                           # tnt T
      47                           # junk: first byte of a CYC
      02 f3                        # ovf
      7d 0f 10 40 00 00 00         # fup 40100f
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 0f 10 40 00 00 00         # fup 40100f
      02 23                        # psbend
      06                           # tnt T
      87                           # junk: first byte of a CYC
      02 f3                        # ovf
      7d 14 10 40 00 00 00         # fup 401014
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 14 10 40 00 00 00         # fup 401014
      02 23                        # psbend
      06                           # tnt T
      f7                           # junk: first byte of a CYC
      02 f3                        # ovf
      7d 19 10 40 00 00 00         # fup 401019
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 19 10 40 00 00 00         # fup 401019
      02 23                        # psbend
      06                           # tnt T
      ff                           # junk: first byte of a CYC
      02 f3                        # ovf
      7d 1e 10 40 00 00 00         # fup 40101e
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 1e 10 40 00 00 00         # fup 40101e
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      insn ip=0x40100a
      maybe ip=0x40100d
      ovf
      insn ip=0x40100f
      maybe ip=0x401012
      ovf
      insn ip=0x401014
      maybe ip=0x401017
      ovf
      insn ip=0x401019
      maybe ip=0x40101c
      ovf
      insn ip=0x40101e
      insn ip=0x401021
      disabled

  - id: quirks/skd007-clean-similar-bytes
    about: Pairs of CYC packets differ from the bytes of the erratum in one place.
    rules: [PKT-CYC-2, ERR-SKD007]
    level: required
    needs: [flow, timing]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          75 fe                        # 401000: jnz 401000
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      07 04                        # cyc 64
      f3                           # cyc 30
      06                           # tnt T
      ff 06                        # cyc 127
      f3                           # cyc 30
      06                           # tnt T
      07 02                        # cyc 32
      fb                           # cyc 31
      06                           # tnt T
      07 02                        # cyc 32
      73                           # cyc 14
      06                           # tnt T
      13                           # cyc 2
      f3                           # cyc 30
      0c                           # tnt TN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      disabled
