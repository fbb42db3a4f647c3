# EVEX map 6: each opcode with each implied prefix that it takes. Operand bytes are c3, a RET, so
# that a length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/evex-6-00-64
    about: The opcodes from 00 to 1f of EVEX map 6, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f6 7c 48 13 43 c3       # 1000: vcvtsh2ss xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 13 43 c3       # 1007: vcvtph2psx zmm0, [rbx-7a0]
          74 01                      # 100e: jz 1011
          cc                         # 1010: int3
          0f 05                      # 1011: syscall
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
      insn ip=0x1007 size=7
      insn ip=0x100e
      insn ip=0x1011
      disabled

  - id: insn/evex-6-20-64
    about: The opcodes from 20 to 3f of EVEX map 6, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f6 7d 48 2c 43 c3       # 1000: vscalefph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 2d 43 c3       # 1007: vscalefsh xmm0, xmm0, [rbx-7a]
          74 01                      # 100e: jz 1011
          cc                         # 1010: int3
          0f 05                      # 1011: syscall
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
      insn ip=0x1007 size=7
      insn ip=0x100e
      insn ip=0x1011
      disabled

  - id: insn/evex-6-40-64
    about: The opcodes from 40 to 5f of EVEX map 6, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f6 7d 48 42 43 c3       # 1000: vgetexpph zmm0, [rbx-f40]
          62 f6 7d 48 43 43 c3       # 1007: vgetexpsh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 4c 43 c3       # 100e: vrcpph zmm0, [rbx-f40]
          62 f6 7d 48 4d 43 c3       # 1015: vrcpsh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 4e 43 c3       # 101c: vrsqrtph zmm0, [rbx-f40]
          62 f6 7d 48 4f 43 c3       # 1023: vrsqrtsh xmm0, xmm0, [rbx-7a]
          62 f6 7e 48 56 4b c3       # 102a: vfmaddcph zmm1, zmm0, [rbx-f40]
          62 f6 7f 48 56 4b c3       # 1031: vfcmaddcph zmm1, zmm0, [rbx-f40]
          62 f6 7e 48 57 4b c3       # 1038: vfmaddcsh xmm1, xmm0, [rbx-f4]
          62 f6 7f 48 57 4b c3       # 103f: vfcmaddcsh xmm1, xmm0, [rbx-f4]
          74 01                      # 1046: jz 1049
          cc                         # 1048: int3
          0f 05                      # 1049: syscall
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
      insn ip=0x1007 size=7
      insn ip=0x100e size=7
      insn ip=0x1015 size=7
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046
      insn ip=0x1049
      disabled

  - id: insn/evex-6-80-64
    about: The opcodes from 80 to 9f of EVEX map 6, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f6 7d 48 96 43 c3       # 1000: vfmaddsub132ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 97 43 c3       # 1007: vfmsubadd132ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 98 43 c3       # 100e: vfmadd132ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 99 43 c3       # 1015: vfmadd132sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 9a 43 c3       # 101c: vfmsub132ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 9b 43 c3       # 1023: vfmsub132sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 9c 43 c3       # 102a: vfnmadd132ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 9d 43 c3       # 1031: vfnmadd132sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 9e 43 c3       # 1038: vfnmsub132ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 9f 43 c3       # 103f: vfnmsub132sh xmm0, xmm0, [rbx-7a]
          74 01                      # 1046: jz 1049
          cc                         # 1048: int3
          0f 05                      # 1049: syscall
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
      insn ip=0x1007 size=7
      insn ip=0x100e size=7
      insn ip=0x1015 size=7
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046
      insn ip=0x1049
      disabled

  - id: insn/evex-6-a0-64
    about: The opcodes from a0 to bf of EVEX map 6, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f6 7d 48 a6 43 c3       # 1000: vfmaddsub213ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 a7 43 c3       # 1007: vfmsubadd213ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 a8 43 c3       # 100e: vfmadd213ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 a9 43 c3       # 1015: vfmadd213sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 aa 43 c3       # 101c: vfmsub213ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 ab 43 c3       # 1023: vfmsub213sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 ac 43 c3       # 102a: vfnmadd213ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 ad 43 c3       # 1031: vfnmadd213sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 ae 43 c3       # 1038: vfnmsub213ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 af 43 c3       # 103f: vfnmsub213sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 b6 43 c3       # 1046: vfmaddsub231ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 b7 43 c3       # 104d: vfmsubadd231ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 b8 43 c3       # 1054: vfmadd231ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 b9 43 c3       # 105b: vfmadd231sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 ba 43 c3       # 1062: vfmsub231ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 bb 43 c3       # 1069: vfmsub231sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 bc 43 c3       # 1070: vfnmadd231ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 bd 43 c3       # 1077: vfnmadd231sh xmm0, xmm0, [rbx-7a]
          62 f6 7d 48 be 43 c3       # 107e: vfnmsub231ph zmm0, zmm0, [rbx-f40]
          62 f6 7d 48 bf 43 c3       # 1085: vfnmsub231sh xmm0, xmm0, [rbx-7a]
          74 01                      # 108c: jz 108f
          cc                         # 108e: int3
          0f 05                      # 108f: syscall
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
      insn ip=0x1007 size=7
      insn ip=0x100e size=7
      insn ip=0x1015 size=7
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046 size=7
      insn ip=0x104d size=7
      insn ip=0x1054 size=7
      insn ip=0x105b size=7
      insn ip=0x1062 size=7
      insn ip=0x1069 size=7
      insn ip=0x1070 size=7
      insn ip=0x1077 size=7
      insn ip=0x107e size=7
      insn ip=0x1085 size=7
      insn ip=0x108c
      insn ip=0x108f
      disabled

  - id: insn/evex-6-c0-64
    about: The opcodes from c0 to df of EVEX map 6, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f6 7e 48 d6 4b c3       # 1000: vfmulcph zmm1, zmm0, [rbx-f40]
          62 f6 7f 48 d6 4b c3       # 1007: vfcmulcph zmm1, zmm0, [rbx-f40]
          62 f6 7e 48 d7 4b c3       # 100e: vfmulcsh xmm1, xmm0, [rbx-f4]
          62 f6 7f 48 d7 4b c3       # 1015: vfcmulcsh xmm1, xmm0, [rbx-f4]
          74 01                      # 101c: jz 101f
          cc                         # 101e: int3
          0f 05                      # 101f: syscall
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
      insn ip=0x1007 size=7
      insn ip=0x100e size=7
      insn ip=0x1015 size=7
      insn ip=0x101c
      insn ip=0x101f
      disabled
