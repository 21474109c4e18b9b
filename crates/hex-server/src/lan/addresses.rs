//! Which of a machine's addresses is the one on the local network.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of the interfaces of containers, virtual machines and VPNs begin.
const VIRTUAL_PREFIXES: [&str; 14] = [
    "br-", "bridge", "cni", "docker", "lx", "podman", "tap", "tun", "utun", "vbox", "veth", "virbr", "wg",
    "zt",
];
/// And what they contain. Windows names an interface after its product.
const VIRTUAL_WORDS: [&str; 7] = ["hamachi", "tailscale", "virtual", "vmnet", "vpn", "wireguard", "zerotier"];

struct Candidate {
    /// The interface's.
    name: String,
    ip: Ipv4Addr,
    is_point_to_point: bool,
}

impl Candidate {
    fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        self.is_point_to_point
            || VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
    }

    /// The reasons to doubt it, the weightiest first.
    fn doubts(&self) -> [bool; 5] {
        let [first, .., last] = self.ip.octets();
        [
            // No router has given it.
            self.ip.is_link_local(),
            self.is_virtual(),
            // A computer is the first of a network that it has made itself, as for its virtual machines.
            last == 1,
            !self.ip.is_private(),
            // A VPN with an ordinary name is seldom in 192.168.
            first != 192,
        ]
    }
}

/// The likeliest first. They are IPv4 addresses, since people must be able to type them.
pub fn of_this_machine() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let candidates = interfaces.filter(|it| it.is_oper_up()).filter_map(|it| match it.ip() {
        IpAddr::V4(ip) => Some(Candidate { name: it.name, ip, is_point_to_point: it.is_p2p }),
        IpAddr::V6(_) => None,
    });
    ranked(candidates.collect())
}

fn ranked(mut candidates: Vec<Candidate>) -> Vec<Ipv4Addr> {
    candidates.retain(|it| !it.ip.is_loopback() && !it.ip.is_unspecified());
    candidates.sort_by_key(Candidate::doubts);
    candidates.iter().map(|it| it.ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of interfaces written as `name=address`. A name that begins with `ppp` is a point-to-point link.
    fn best(interfaces: &str) -> Option<String> {
        let candidate = |text: &str| {
            let (name, ip) = text.split_once('=').unwrap();
            Candidate {
                name: name.into(),
                ip: ip.parse().unwrap(),
                is_point_to_point: name.starts_with("ppp"),
            }
        };
        ranked(interfaces.split(", ").map(candidate).collect()).first().map(Ipv4Addr::to_string)
    }

    #[test]
    fn the_local_network_comes_before_containers_virtual_machines_and_vpns() {
        for (interfaces, expected) in [
            ("lo=127.0.0.1, docker0=172.17.0.1, virbr0=192.168.122.1, wlp3s0=10.4.2.77", "10.4.2.77"),
            ("tun0=192.168.200.6, tailscale0=100.101.3.4, eth0=172.20.1.9", "172.20.1.9"),
            ("ppp0=192.168.9.9, bridge100=192.168.64.1, en0=10.0.1.15", "10.0.1.15"),
            ("vEthernet (WSL)=172.28.0.1, Ethernet 2=192.168.56.1, WLAN=10.9.8.7", "10.9.8.7"),
            ("Ethernet 3=10.8.0.6, ProtonVPN=192.168.77.2, Wi-Fi=192.168.1.20", "192.168.1.20"),
            ("eth0=169.254.3.4, wg0=10.7.0.2, wlan0=198.51.100.7", "198.51.100.7"),
            // The computer's own hotspot, and a cable to one other device.
            ("docker0=172.17.0.1, wlan0=10.42.0.1", "10.42.0.1"),
            ("lo=127.0.0.1, eth0=169.254.3.4", "169.254.3.4"),
        ] {
            assert_eq!(best(interfaces).as_deref(), Some(expected), "{interfaces}");
        }
        assert_eq!(best("lo=127.0.0.1, eth0=0.0.0.0"), None);
    }
}
