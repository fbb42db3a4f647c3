# MODE, PIP and VMCS, and the packets without fields.
format: 1
topic: packets
vectors:
  - id: packets/mode-exec-16
    about: MODE.Exec for 16-bit code.
    rules: [PKT-MODE-1, PKT-MODE-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 00
    packets: mode.exec csl=0 csd=0 if=0

  - id: packets/mode-exec-16-if
    about: The interrupt flag does not change a 16-bit MODE.Exec's other bits.
    rules: [PKT-MODE-1, PKT-MODE-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 04
    packets: mode.exec csl=0 csd=0 if=1

  - id: packets/mode-exec-64
    about: MODE.Exec for 64-bit code.
    rules: [PKT-MODE-1, PKT-MODE-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 01
    packets: mode.exec csl=1 csd=0 if=0

  - id: packets/mode-exec-64-if
    about: The interrupt flag does not change a 64-bit MODE.Exec's other bits.
    rules: [PKT-MODE-1, PKT-MODE-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 05
    packets: mode.exec csl=1 csd=0 if=1

  - id: packets/mode-exec-32
    about: MODE.Exec for 32-bit code.
    rules: [PKT-MODE-1, PKT-MODE-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 02
    packets: mode.exec csl=0 csd=1 if=0

  - id: packets/mode-exec-32-if
    about: The interrupt flag does not change a 32-bit MODE.Exec's other bits.
    rules: [PKT-MODE-1, PKT-MODE-3]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 06
    packets: mode.exec csl=0 csd=1 if=1

  - id: packets/mode-exec-reserved-bits
    about: Bits 4:3 of MODE.Exec are reserved and not part of the leaf.
    rules: [PKT-GEN-3, PKT-MODE-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 19
    packets: mode.exec csl=1 csd=0 if=0

  - id: packets/mode-exec-both
    about: CS.L and CS.D together mean nothing.
    rules: [PKT-MODE-3, DIS-6]
    level: unspecified
    needs: [packets]
    origin: rule
    packet: 99 03
    packets: mode.exec csl=1 csd=1

  - id: packets/mode-tsx-commit
    about: MODE.TSX for a commit.
    rules: [PKT-MODE-2, PKT-MODE-4]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 20
    packets: mode.tsx intx=0 abort=0

  - id: packets/mode-tsx-begin
    about: MODE.TSX for a transaction that has begun.
    rules: [PKT-MODE-2, PKT-MODE-4]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 21
    packets: mode.tsx intx=1 abort=0

  - id: packets/mode-tsx-abort
    about: MODE.TSX for an abort.
    rules: [PKT-MODE-2, PKT-MODE-4]
    level: required
    needs: [packets]
    origin: rule
    packet: 99 22
    packets: mode.tsx intx=0 abort=1

  - id: packets/mode-tsx-both
    about: InTX and TXAbort together mean nothing.
    rules: [PKT-MODE-4, DIS-6]
    level: unspecified
    needs: [packets]
    origin: rule
    packet: 99 23
    packets: mode.tsx intx=1 abort=1

  - id: packets/mode-tsx-high-bits
    about: Bits 4:2 of MODE.TSX are drawn as zero, not as reserved.
    rules: [PKT-MODE-2]
    level: unspecified
    needs: [packets]
    origin: rule
    packet: 99 3d
    packets: mode.tsx intx=1 abort=0

  - id: packets/mode-leaf-2
    about: No MODE packet has leaf 2.
    rules: [PKT-MODE-5]
    level: recommended
    needs: [packets, errors]
    origin: rule
    packet: 99 41
    packets: error

  - id: packets/mode-leaf-3
    about: No MODE packet has leaf 3.
    rules: [PKT-MODE-5]
    level: recommended
    needs: [packets, errors]
    origin: rule
    packet: 99 61
    packets: error

  - id: packets/mode-leaf-4
    about: No MODE packet has leaf 4.
    rules: [PKT-MODE-5]
    level: recommended
    needs: [packets, errors]
    origin: rule
    packet: 99 81
    packets: error

  - id: packets/mode-leaf-5
    about: No MODE packet has leaf 5.
    rules: [PKT-MODE-5]
    level: recommended
    needs: [packets, errors]
    origin: rule
    packet: 99 a1
    packets: error

  - id: packets/mode-leaf-6
    about: No MODE packet has leaf 6.
    rules: [PKT-MODE-5]
    level: recommended
    needs: [packets, errors]
    origin: rule
    packet: 99 c1
    packets: error

  - id: packets/mode-leaf-7
    about: No MODE packet has leaf 7.
    rules: [PKT-MODE-5]
    level: recommended
    needs: [packets, errors]
    origin: rule
    packet: 99 e1
    packets: error

  - id: packets/pip-smallest
    about: A PIP of all zeros.
    rules: [PKT-PIP-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 43 00 00 00 00 00 00
    packets: pip cr3=0x0 nr=0

  - id: packets/pip-non-root
    about: The lowest payload bit is NR and no part of CR3.
    rules: [PKT-PIP-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 43 01 00 00 00 00 00
    packets: pip cr3=0x0 nr=1

  - id: packets/pip-pae
    about: The bit above NR is bit 5 of CR3.
    rules: [PKT-PIP-1, PKT-PIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 43 02 00 00 00 00 00
    packets: pip cr3=0x20 nr=0

  - id: packets/pip-pattern
    about: CR3 is given as the register's value, not as the payload.
    rules: [PKT-PIP-1, PKT-PIP-2, DIS-36]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 43 a2 b3 c4 d5 e6 97
    packets: pip cr3=0x97e6d5c4b3a20 nr=0

  - id: packets/pip-largest-root
    about: The top payload bit belongs to CR3, not to NR.
    rules: [PKT-PIP-1, PKT-PIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 43 fe ff ff ff ff ff
    packets: pip cr3=0xfffffffffffe0 nr=0

  - id: packets/pip-largest
    about: CR3 fills bits 51:5.
    rules: [PKT-PIP-1, PKT-PIP-2]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 43 ff ff ff ff ff ff
    packets: pip cr3=0xfffffffffffe0 nr=1

  - id: packets/vmcs-smallest
    about: A VMCS pointer of zero.
    rules: [PKT-VMCS-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 c8 00 00 00 00 00
    packets: vmcs pointer=0x0

  - id: packets/vmcs-pattern
    about: The five payload bytes are bits 51:12 of the pointer.
    rules: [PKT-VMCS-1, DIS-36]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 c8 a1 b2 c3 d4 95
    packets: vmcs pointer=0x95d4c3b2a1000

  - id: packets/vmcs-largest
    about: All ones says that no VMCS is loaded.
    rules: [PKT-VMCS-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 c8 ff ff ff ff ff
    packets: vmcs pointer=0xffffffffff000

  - id: packets/pad
    about: PAD is one byte long.
    rules: [PKT-PAD-1]
    level: required
    needs: [packets]
    origin: rule
    packet: "00"
    context: {before: none, after: none, keeps: true}
    packets: pad

  - id: packets/psb
    about: PSB is sixteen bytes long.
    rules: [PKT-PSB-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82
    packets: psb

  - id: packets/psbend
    about: PSBEND is two bytes long.
    rules: [PKT-PSBEND-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 23
    packets: psbend

  - id: packets/ovf
    about: OVF is two bytes long, and ends a block.
    rules: [PKT-OVF-1, BLK-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 f3
    packets: ovf

  - id: packets/stop
    about: TraceStop is two bytes long.
    rules: [PKT-STOP-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 83
    packets: stop

  - id: packets/mnt-smallest
    about: An MNT whose payload is zero.
    rules: [PKT-MNT-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 c3 88 00 00 00 00 00 00 00 00
    context: {before: none, after: none, keeps: true}
    packets: mnt payload=0x0

  - id: packets/mnt-pattern
    about: An MNT whose payload is eight different bytes.
    rules: [PKT-MNT-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 c3 88 a1 b2 c3 d4 e5 f6 97 88
    context: {before: none, after: none, keeps: true}
    packets: mnt payload=0x8897f6e5d4c3b2a1

  - id: packets/mnt-largest
    about: An MNT whose payload is all ones.
    rules: [PKT-MNT-1]
    level: required
    needs: [packets]
    origin: rule
    packet: 02 c3 88 ff ff ff ff ff ff ff ff
    context: {before: none, after: none, keeps: true}
    packets: mnt payload=0xffffffffffffffff
