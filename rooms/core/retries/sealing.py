"""Compresses and encrypts an answer."""

import zlib

from cryptography.hazmat.primitives.ciphers.aead import AESSIV

_WITHOUT_HEADER = -zlib.MAX_WBITS
# Most answers are games, and these words halve one again. Stored receipts need them as they are.
_USUAL_WORDS = (
    b'"ratings":{"goat":{"rating":1500,"provisional":true,"change":null},"tiger":{"rating":'
    b'"kind":"ai","ruleset":"aadu-puli","bagh-bakri",{"type":"ai","ai_level":"days_per_move":'
    b'{"id":"","kind":"online","ruleset":"bagh-chal","private":false,"rated":false,'
    b'"campaign_level":null,"tournament_id":null,"round":null,"players":{"goat":{"type":"user",'
    b'"id":"","username":"guest-","display_name":null,"is_guest":true,"is_bot":false,'
    b'"is_house":false,"ai_level":null}},"start_position":"T3T/5/5/5/T3T g 20 0","created_at":"202'
    b'Z","moves":["],"status":"active","result":null,"ply":,"revision":,"position":"'
    b'","clock":{"initial_seconds":600,"increment_seconds":0,"goat_ms":,"tiger_ms":,"as_of":"202'
    b'Z","running":"tiger"},"abort_at":null,"offers":{"draw":null,"takeback":null,"rematch":null},'
    b'"presence":{"goat":{"present":true,"claimable_at":null},"tiger":{"present":true,'
    b'"claimable_at":null}},"ai_unavailable":false,"ratings":null,"rematch_id":null,'
    b'"ended_at":null,"turn":"goat","board":{"a1":"goat","b1":"goat","c1":"goat","d1":"goat",'
    b'"e1":"goat","a2":"goat","b2":"goat","c2":"goat","d2":"goat","e2":"goat","a3":"goat",'
    b'"b3":"goat","c3":"goat","d3":"goat","e3":"goat","a4":"goat","b4":"goat","c4":"goat",'
    b'"d4":"goat","e4":"goat","a5":"goat","b5":"goat","c5":"goat","d5":"goat","e5":"tiger"},'
    b'"stacks":{},"goats_in_shed":0,"goats_killed":0,"opening_goats_left":0,"trapped_tigers":[],'
    b'"legal_moves":["],"unrated_reason":null,"can_offer":{"goat":["draw","takeback"],'
    b'"tiger":["draw","takeback"]},"claim":null,"last_event_id":'
)


def seal(content: bytes, key: bytes) -> bytes:
    compressor = zlib.compressobj(wbits=_WITHOUT_HEADER, zdict=_USUAL_WORDS)
    return AESSIV(key).encrypt(compressor.compress(content) + compressor.flush(), None)


def unseal(sealed: bytes, key: bytes) -> bytes:
    decompressor = zlib.decompressobj(wbits=_WITHOUT_HEADER, zdict=_USUAL_WORDS)
    return decompressor.decompress(AESSIV(key).decrypt(sealed, None))
