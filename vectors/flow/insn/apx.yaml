# APX: the REX2 prefix and EVEX map 4. Operand bytes are c3, a RET, so that a length too short also
# derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/rex2-64
    about: REX2 is d5 and one more byte, before an opcode of the one-byte map.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          d5 10 8b c3                # 1000: mov eax, r19d
          d5 58 8b 83 c3 c3 c3 c3    # 1004: mov r16, [r19+disp32]
          d5 30 8b 44 c3 c3          # 100c: mov eax, [r19+r16*8+disp8]
          d5 10 50                   # 1012: push r16
          d5 18 58                   # 1015: popp r16
          74 01                      # 1018: jz 101b
          cc                         # 101a: int3
          0f 05                      # 101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=8
      insn ip=0x100c size=6
      insn ip=0x1012 size=3
      insn ip=0x1015 size=3
      insn ip=0x1018
      insn ip=0x101b
      disabled

  - id: insn/rex2-immediates-64
    about: The W bit of REX2 acts on immediates as that of REX does.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          d5 10 b8 c3 c3 c3 c3       # 1000: mov r16d, imm32
          d5 18 b8 c3 c3 c3 c3 c3 c3 c3 c3  # 1007: mov r16, imm64
          66 d5 10 b8 c3 c3          # 1012: mov r16w, imm16
          d5 18 81 c3 c3 c3 c3 c3    # 1018: add r19, imm32
          66 d5 18 81 c3 c3 c3 c3 c3  # 1020: add r19, imm32
          d5 10 f6 c3 c3             # 1029: test r19b, imm8
          d5 10 f7 d3                # 102e: not r19d
          74 01                      # 1032: jz 1035
          cc                         # 1034: int3
          0f 05                      # 1035: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=11
      insn ip=0x1012 size=6
      insn ip=0x1018 size=8
      insn ip=0x1020 size=9
      insn ip=0x1029 size=5
      insn ip=0x102e size=4
      insn ip=0x1032
      insn ip=0x1035
      disabled

  - id: insn/rex2-0f-64
    about: The top bit of REX2 stands for 0f, so the opcode after it is from that map.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          d5 90 af c3                # 1000: imul eax, r19d
          d5 90 ba e3 c3             # 1004: bt r19d, imm8
          d5 90 c8                   # 1009: bswap r16d
          74 01                      # 100c: jz 100f
          cc                         # 100e: int3
          0f 05                      # 100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=5
      insn ip=0x1009 size=3
      insn ip=0x100c
      insn ip=0x100f
      disabled

  - id: insn/rex2-0f-like-branches-64
    about: With the top bit of REX2 set, c3 and eb are no RET and JMP.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          d5 90 c3 43 c3             # 1000: movnti [r19+disp8], eax
          66 d5 90 eb 43 c3          # 1005: por xmm0, [r19+disp8]
          74 01                      # 100b: jz 100e
          cc                         # 100d: int3
          0f 05                      # 100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=6
      insn ip=0x100b
      insn ip=0x100e
      disabled

  - id: insn/evex-4-64
    about: EVEX map 4 holds integer instructions with a further destination.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f4 7c 18 01 c3          # 1000: add eax, ebx, eax
          62 f4 fc 18 2b 43 c3       # 1006: sub rax, rax, [rbx+disp8]
          62 f4 7c 18 f7 d3          # 100d: not eax, ebx
          62 f4 7c 18 44 c3          # 1013: cmove eax, eax, ebx
          62 f4 7c 18 ff f3          # 1019: push2 rax, rbx
          62 f4 7c 18 8f c3          # 101f: pop2 rax, rbx
          74 01                      # 1025: jz 1028
          cc                         # 1027: int3
          0f 05                      # 1028: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=7
      insn ip=0x100d size=6
      insn ip=0x1013 size=6
      insn ip=0x1019 size=6
      insn ip=0x101f size=6
      insn ip=0x1025
      insn ip=0x1028
      disabled

  - id: insn/evex-4-immediates-64
    about: Immediates in EVEX map 4 have the sizes of their older forms.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f4 7c 18 83 c3 c3       # 1000: add eax, ebx, imm8
          62 f4 7c 18 81 c3 c3 c3 c3 c3  # 1007: add eax, ebx, imm32
          62 f4 fc 18 81 c3 c3 c3 c3 c3  # 1011: add rax, rbx, imm32
          62 f4 7c 0c 69 c3 c3 c3 c3 c3  # 101b: imul eax, ebx, imm32, no flags
          62 f4 7c 18 c1 e3 c3       # 1025: shl eax, ebx, imm8
          62 f4 7c 18 24 c3 c3       # 102c: shld eax, ebx, eax, imm8
          74 01                      # 1033: jz 1036
          cc                         # 1035: int3
          0f 05                      # 1036: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=10
      insn ip=0x1011 size=10
      insn ip=0x101b size=10
      insn ip=0x1025 size=7
      insn ip=0x102c size=7
      insn ip=0x1033
      insn ip=0x1036
      disabled

  - id: insn/evex-4-16-bit-64
    about: An implied 66 in EVEX map 4 makes a full-size immediate two bytes long.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f4 7d 18 81 c3 c3 c3    # 1000: add ax, bx, imm16
          62 f4 7d 0c 69 c3 c3 c3    # 1008: imul ax, bx, imm16, no flags
          74 01                      # 1010: jz 1013
          cc                         # 1012: int3
          0f 05                      # 1013: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010
      insn ip=0x1013
      disabled

  - id: insn/evex-4-ctest-64
    about: CTEST has an immediate, as f6 /0 and f7 /0 always have.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f4 04 0a f6 c3 c3       # 1000: ctestt bl, imm8
          62 f4 04 0a f7 c3 c3 c3 c3 c3  # 1007: ctestt ebx, imm32
          74 01                      # 1011: jz 1014
          cc                         # 1013: int3
          0f 05                      # 1014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=10
      insn ip=0x1011
      insn ip=0x1014
      disabled

  - id: insn/evex-new-registers-64
    about: APX uses two EVEX bits that were fixed before, to name more base and index registers.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f9 7c 48 10 43 c3       # 1000: vmovups zmm0, [r19+disp8]
          62 f1 78 48 10 44 c3 c3    # 1007: vmovups zmm0, [rbx+r16*8+disp8]
          62 fa 7c 08 f2 c3          # 100f: andn eax, eax, r19d
          74 01                      # 1015: jz 1018
          cc                         # 1017: int3
          0f 05                      # 1018: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=8
      insn ip=0x100f size=6
      insn ip=0x1015
      insn ip=0x1018
      disabled

  - id: insn/apx-map-4-immediates-64
    about: Each opcode of EVEX map 4 that has an immediate, and its neighbours that have none.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          62 f4 7c 18 23 c3        # 1000: and
          62 f4 7c 18 2b c3        # 1006: sub
          62 f4 7c 18 2c c3 c3     # 100c: shrd imm8
          62 f4 7c 0c 6b c3 c3     # 1013: imul imm8
          62 f4 7c 18 80 c3 c3     # 101a: add imm8
          62 f4 7c 18 81 c3 c3 c3 c3 c3 # 1021: add imm32
          62 f4 fd 18 81 c3 c3 c3 c3 c3 # 102b: add imm32, with 66 and W
          62 f4 04 0a 84 c3        # 1035: ctestt
          62 f4 7c 18 c0 e3 c3     # 103b: shl imm8
          62 f4 7c 18 d3 e3        # 1042: shl cl
          62 f4 04 0a f6 c3 c3     # 1048: ctestt imm8
          62 f4 04 0a f6 cb c3     # 104f: ctestt imm8, as /1
          62 f4 7c 18 f6 d3        # 1056: not
          62 f4 7c 08 f5 c3        # 105c: lzcnt
          62 f4 7c 08 66 03        # 1062: wrssd
          74 01                    # 1068: jz
          cc                       # 106a: int3
          0f 05                    # 106b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=6
      insn ip=0x100c size=7
      insn ip=0x1013 size=7
      insn ip=0x101a size=7
      insn ip=0x1021 size=10
      insn ip=0x102b size=10
      insn ip=0x1035 size=6
      insn ip=0x103b size=7
      insn ip=0x1042 size=6
      insn ip=0x1048 size=7
      insn ip=0x104f size=7
      insn ip=0x1056 size=6
      insn ip=0x105c size=6
      insn ip=0x1062 size=6
      insn ip=0x1068
      insn ip=0x106b
      disabled

  - id: insn/apx-rex2-rows-64
    about: An instruction with REX2 from each row of the two maps that allows it.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          d5 10 01 c3              # 1000: add
          d5 10 11 c3              # 1004: adc
          d5 10 21 c3              # 1008: and
          d5 10 31 c3              # 100c: xor
          d5 10 50                 # 1010: push
          d5 18 63 c3              # 1013: movsxd
          d5 10 89 c3              # 1017: mov
          d5 10 91                 # 101b: xchg
          d5 10 b0 c3              # 101e: mov imm8
          d5 10 c1 e3 c3           # 1022: shl imm8
          d5 10 d1 e3              # 1027: shl
          d5 10 f7 d3              # 102b: not
          d5 90 02 c3              # 102f: lar
          d5 90 10 03              # 1033: movups
          d5 90 28 03              # 1037: movaps
          d5 90 44 c3              # 103b: cmovz
          d5 90 58 03              # 103f: addps
          d5 90 6e c3              # 1043: movd
          d5 90 7e c3              # 1047: movd
          d5 90 94 c3              # 104b: setz
          d5 90 a3 c3              # 104f: bt
          d5 90 b6 c3              # 1053: movzx
          d5 90 c1 c3              # 1057: xadd
          d5 90 d4 03              # 105b: paddq
          d5 90 ef 03              # 105f: pxor
          d5 90 fe 03              # 1063: paddd
          74 01                    # 1067: jz
          cc                       # 1069: int3
          0f 05                    # 106a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=3
      insn ip=0x1013 size=4
      insn ip=0x1017 size=4
      insn ip=0x101b size=3
      insn ip=0x101e size=4
      insn ip=0x1022 size=5
      insn ip=0x1027 size=4
      insn ip=0x102b size=4
      insn ip=0x102f size=4
      insn ip=0x1033 size=4
      insn ip=0x1037 size=4
      insn ip=0x103b size=4
      insn ip=0x103f size=4
      insn ip=0x1043 size=4
      insn ip=0x1047 size=4
      insn ip=0x104b size=4
      insn ip=0x104f size=4
      insn ip=0x1053 size=4
      insn ip=0x1057 size=4
      insn ip=0x105b size=4
      insn ip=0x105f size=4
      insn ip=0x1063 size=4
      insn ip=0x1067
      insn ip=0x106a
      disabled

  - id: insn/apx-evex-new-registers-64
    about: >-
      A base register above r15, with the first and last opcodes of the EVEX maps and of their
      ranges with an immediate.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          62 f9 7c 48 10 03        # 1000: vmovups
          62 f9 7d 48 6f 03        # 1006: vmovdqa32
          62 f9 7d 48 70 03 c3     # 100c: vpshufd
          62 f9 fd 48 73 13 c3     # 1013: vpsrlq
          62 f9 7d 48 74 03        # 101a: vpcmpeqb
          62 f9 7c 48 c2 03 c3     # 1020: vcmpps
          62 f9 7c 48 c6 03 c3     # 1027: vshufps
          62 f9 7d 48 fe 03        # 102e: vpaddd
          62 fa 7d 48 00 03        # 1034: vpshufb
          62 fb fd 48 00 03 c3     # 103a: vpermq
          62 fd 7c 48 58 03        # 1041: vaddph
          62 fe 7d 48 98 03        # 1047: vfmadd132ph
          62 fc 7c 18 00 03        # 104d: add
          62 fc 7c 18 ff 03        # 1053: inc
          74 01                    # 1059: jz
          cc                       # 105b: int3
          0f 05                    # 105c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=6
      insn ip=0x100c size=7
      insn ip=0x1013 size=7
      insn ip=0x101a size=6
      insn ip=0x1020 size=7
      insn ip=0x1027 size=7
      insn ip=0x102e size=6
      insn ip=0x1034 size=6
      insn ip=0x103a size=7
      insn ip=0x1041 size=6
      insn ip=0x1047 size=6
      insn ip=0x104d size=6
      insn ip=0x1053 size=6
      insn ip=0x1059
      insn ip=0x105c
      disabled
